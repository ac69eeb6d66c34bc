import type { Family } from "../families/family.js";
import { gameOf } from "../families/registry.js";
import type { Size } from "../model/chart.js";
import { puzzleFromRows } from "../model/tokens.js";
import type { Card } from "./cards.js";
import { drawRow, inGroupsOf, stack } from "./row.js";
import { place, type Scene, type Shape, stroked, textAt } from "./scene.js";
import { type Measure, typeset } from "./typeset.js";

export interface Cover {
  readonly title: string;
  readonly subtitle: string;
  readonly author?: string;
  /** The family whose example is the cover's picture. */
  readonly family: Family;
  readonly contents: readonly ContentsLine[];
}

export interface ContentsLine {
  readonly label: string;
  readonly page: number;
}

const RULES_GAP = 34;

/** The family's own example: a chart from the booklet would give its answer away. */
function exampleCards({ id }: Family): [Card, Card] {
  const game = gameOf(id);
  const puzzle = puzzleFromRows(id, game.example.rows);
  const marks = game.example.stages.at(-1)?.marks;
  return [
    { note: "Example", board: { puzzle } },
    { note: "Solution", board: { puzzle, marks } },
  ];
}

export function drawCover({ title, subtitle, author, family, contents }: Cover, room: Size, measure: Measure): Shape[] {
  const style = { bold: true, anchor: "middle" } as const;
  const size = [34, 26].find((large) => measure(title, { size: large, ...style }) <= 1.7 * room.width) ?? 20;
  const words = typeset(
    [
      { text: title, size, ...style, maxLines: 5, gap: 8 },
      { text: subtitle, size: 14, paint: "muted", anchor: "middle", maxLines: 3, gap: 6 },
      { text: author ?? "", size: 14, anchor: "middle", maxLines: 2 },
    ],
    room.width,
    measure,
  );
  const { board } = exampleCards(family)[1];
  const picture = drawRow([{ board }], { slot: 170, gap: 0, maxHeight: 170, maxCell: 34, textSize: 10, measure });
  const cover = stack([words, picture, drawContents(contents, measure)], 38);
  return [place(cover.shapes, 0, Math.max(0, room.height - cover.height) * 0.4)];
}

function drawContents(lines: readonly ContentsLine[], measure: Measure): Scene {
  const [width, pitch, size] = [280, 18, 10.5];
  const shapes = lines.flatMap(({ label, page }, index) => [
    place(typeset([{ text: label, size, maxLines: 1 }], width - 40, measure).shapes, 0, index * pitch),
    textAt(`${page}`, width, index * pitch + size, { size, anchor: "end" }),
    stroked(`M0 ${index * pitch + 15.5}h${width}`, "grid", 0.3),
  ]);
  return { width, height: lines.length * pitch, shapes };
}

/** The rules of each family with a solved example, on as many pages as they need. */
export function drawRules(families: readonly Family[], room: Size, measure: Measure): Shape[][] {
  const pages: Shape[][] = [];
  let y = Infinity;
  for (const family of families) {
    const section =
      families.length === 1 ? drawRulesAlone(family, room, measure) : drawRulesInBrief(family, room, measure);
    if (y + section.height > room.height) {
      pages.push([]);
      y = 0;
    }
    pages[pages.length - 1].push(place(section.shapes, 0, y));
    y += section.height + RULES_GAP;
  }
  return pages;
}

/** With the page to itself, a family has room to work through its example. */
function drawRulesAlone(family: Family, { width }: Size, measure: Measure): Scene {
  const { example, tools } = gameOf(family.id);
  const [unsolved] = exampleCards(family);
  const stages = example.stages.map(({ marks, text }, index): Card => {
    return { note: `Step ${index + 1}`, board: { ...unsolved.board, marks, dots: true }, caption: text };
  });
  const style = { slot: (width - 40) / 3, gap: 20, maxHeight: 200, maxCell: 25, textSize: 9.5, measure };
  const rows = inGroupsOf(3, [unsolved, ...stages]).map((cards) => drawRow(cards, style));
  const sea = tools.sea.toLowerCase();
  const key = `Shade the sea${sea === "sea" ? "" : `, also called ${sea},`} and dot the cells that you know to be land.`;
  const rules = drawList(family.name, family.rules.text, width, 11, measure);
  return stack([rules, typeset([{ text: key, size: 11 }], width, measure), ...rows], 20);
}

function drawRulesInBrief(family: Family, { width }: Size, measure: Measure): Scene {
  const example = drawRow(exampleCards(family), {
    slot: 92,
    gap: 10,
    maxHeight: 130,
    maxCell: 20,
    textSize: 9,
    measure,
  });
  const rules = drawList(family.name, family.rules.text, width - example.width - 20, 10.5, measure);
  const shapes = [...rules.shapes, place(example.shapes, width - example.width, 12)];
  return { width, height: Math.max(rules.height, example.height + 12), shapes };
}

function drawList(heading: string, items: readonly string[], width: number, size: number, measure: Measure): Scene {
  const indent = 1.7 * size;
  const rows = items.map((text, index): Scene => {
    const { height, shapes } = typeset([{ text, size }], width - indent, measure);
    return {
      width,
      height,
      shapes: [textAt(`${index + 1}.`, 0, size, { size, bold: true }), place(shapes, indent, 0)],
    };
  });
  return stack([typeset([{ text: heading, size: 1.6 * size, bold: true }], width, measure), ...rows], 0.55 * size);
}
