import type { Study } from "../chart/study.js";
import type { Puzzle, Size } from "../model/chart.js";
import type { View } from "../model/view.js";
import { type Card, factsOf, joinFacts, nameOf, solutionCards } from "./cards.js";
import { MILLIMETRE, type Paper, sizeOfPaper } from "./choices.js";
import { flow, headingOf } from "./flow.js";
import { type CardPage, paginate, type Spacing } from "./pages.js";
import {
  type ContentsLine,
  type Format,
  formatOf,
  HAIRLINE,
  type Lettering,
  outerMarginOf,
  type Print,
  rangeOf,
  type Say,
  warnOfSmallCells,
} from "./print.js";
import { byFamily, familyNames, teach } from "./rules.js";
import { place, type Scene, type Shape, stroked, textAt } from "./scene.js";
import { stepCards } from "./step-cards.js";
import { paginateSteps } from "./step-pages.js";
import { drawTitlePage } from "./title-page.js";
import { typeset } from "./typeset.js";

export interface BookletOptions extends Lettering {
  readonly title: string;
  readonly author?: string;
  readonly paper: Paper;
  /** By default, as many as leave room for a pencil. */
  readonly perPage?: number;
  readonly view: View;
}

export interface Entry {
  readonly study: Study;
  /** The heading that the chart stands under, such as its shelf. */
  readonly section?: string;
}

interface EntryCard extends Card {
  readonly entry: Entry;
}

interface Page {
  readonly heading: string;
  readonly footnote?: string;
  readonly shapes: readonly Shape[];
}

const SPACING = {
  charts: { counts: [6, 4, 2, 1], minCell: 6.5 * MILLIMETRE, maxCell: 13 * MILLIMETRE, maxTextSize: 10 },
  solutions: { counts: [20, 12, 6, 4, 2, 1], minCell: 3.5 * MILLIMETRE, maxCell: 7 * MILLIMETRE, maxTextSize: 8 },
} satisfies Record<string, Spacing>;
const RULES_SCALES = [1, 0.9, 0.82];
const MAX_CONTENTS_LINES = 10;

export function layOutBooklet(entries: readonly Entry[], options: BookletOptions): Print {
  const { title, author, perPage, view, measure, say } = options;
  const paper = sizeOfPaper(options.paper);
  const margin = marginsOf(paper);
  const room = { width: paper.width - 2 * margin.side, height: paper.height - margin.top - margin.bottom };
  const format = formatOf(room, options);
  const layOut = (cards: readonly EntryCard[], spacing: Spacing): CardPage<EntryCard>[] =>
    paginate(cards, room, spacing, measure);

  const puzzles = entries.map(({ study }) => study.chart);
  const rules = drawRules(puzzles, format);
  const chartSpacing = { ...SPACING.charts, counts: perPage ? [perPage] : SPACING.charts.counts };
  const charts =
    view === "solution"
      ? []
      : layOut(
          entries.map((entry, index) => chartCard(entry, index, say)),
          chartSpacing,
        );
  const solutions =
    view === "chart"
      ? []
      : layOut(
          entries.flatMap((entry, index) => answerCards(entry, index, say)),
          SPACING.solutions,
        );
  const walks = entries.flatMap((entry, index) => {
    const heading = `${say("print.steps", { kind: entry.study.keyStepsOnly ? "key" : "all" })}: ${numbered(entry, index)}`;
    const footnote = say("print.step.legend", { family: entry.study.chart.family });
    return paginateSteps(stepCards(entry.study, say), room, measure).map(
      (shapes): Page => ({ heading, shapes, footnote }),
    );
  });

  const firstChart = 2 + rules.length;
  const firstSolution = firstChart + charts.length;
  const solutionPages = pageNumbers(solutions, firstSolution);
  const contents = [
    { label: say("print.rules"), page: 2 },
    ...sectionStarts(charts, firstChart, say("print.charts")),
    ...(solutions.length > 0 ? [{ label: say("print.solutions"), page: firstSolution }] : []),
    ...(walks.length > 0
      ? [{ label: say("print.steps", { kind: "all" }), page: firstSolution + solutions.length }]
      : []),
  ];
  const body: Page[] = [
    ...rules.map((shapes) => ({ heading: say("print.rules"), shapes })),
    ...charts.map((page) => chartPage(page, solutionPages, say)),
    ...solutions.map(({ shapes }) => ({ heading: say("print.solutions"), shapes })),
    ...walks,
  ];
  const names = familyNames(puzzles, say).filter((name) => name !== title);
  const subtitle = joinFacts([say("print.chart-count", { count: entries.length }), ...names]);
  const cover = drawTitlePage({ title, subtitle, author, puzzles, contents }, format);
  const pages = [
    { ...paper, shapes: [place(cover, margin.side, margin.top)] },
    ...body.map((page, index) => framePage(page, index + 2, paper, options)),
  ];
  const cells = charts.flatMap(({ cards, cellSides }) =>
    cards.map(({ entry }, index) => ({ name: entry.study.chart.id, side: cellSides[index] })),
  );
  const warnings = warnOfSmallCells(cells, "chart");
  return { title, author, pages, bookmarks: contents, thinnestLine: HAIRLINE, warnings };
}

/** Those at the top and the bottom hold the running head and foot. */
function marginsOf(paper: Size): { side: number; top: number; bottom: number } {
  const side = outerMarginOf(paper);
  return { side, top: 36 + 0.8 * side, bottom: 40 + 0.55 * side };
}

/** Each family's rules go on one page, if somewhat smaller type allows it. */
function drawRules(all: readonly Puzzle[], format: Format): Shape[][] {
  const { room, measure, say } = format;
  return byFamily(all).flatMap(({ family, puzzles }) => {
    const setIn = (em: number): Shape[][] => {
      const heading = headingOf({ text: say(`${family}.title`), size: 1.6 * em, bold: true }, room.width, measure);
      return flow([heading, ...teach(puzzles, { ...format, em })], room).map(({ shapes }) => shapes);
    };
    const settings = RULES_SCALES.map((scale) => setIn(scale * format.em));
    return settings.find((pages) => pages.length === 1) ?? settings[0];
  });
}

function numbered({ study }: Entry, index: number): string {
  return `${index + 1}. ${nameOf(study)}`;
}

function chartCard(entry: Entry, index: number, say: Say): EntryCard {
  return {
    entry,
    heading: numbered(entry, index),
    note: factsOf(entry.study, say),
    board: { puzzle: entry.study.chart },
  };
}

function answerCards(entry: Entry, index: number, say: Say): EntryCard[] {
  const heading = `${index + 1}`;
  return solutionCards(entry.study, say).map((card) => ({ entry, heading, note: entry.study.chart.id, ...card }));
}

function pageNumbers(pages: readonly CardPage<EntryCard>[], first: number): Map<Entry, number> {
  return new Map(pages.flatMap(({ cards }, index) => cards.map(({ entry }) => [entry, first + index] as const)));
}

function sectionStarts(charts: readonly CardPage<EntryCard>[], first: number, usual: string): ContentsLine[] {
  const starts = new Map<string, number>();
  for (const [{ section = usual }, page] of pageNumbers(charts, first)) {
    if (!starts.has(section)) starts.set(section, page);
  }
  if (starts.size > MAX_CONTENTS_LINES) return [{ label: usual, page: first }];
  return [...starts].map(([label, page]) => ({ label, page }));
}

function chartPage({ cards, shapes }: CardPage<EntryCard>, solutionPages: ReadonlyMap<Entry, number>, say: Say): Page {
  const heading = joinFacts([...new Set(cards.map(({ entry }) => entry.section ?? say("print.charts")))]);
  const pages = cards.flatMap(({ entry }) => solutionPages.get(entry) ?? []);
  const footnote =
    pages.length > 0 ? say("print.solutions-on", { ...rangeOf(pages), charts: cards.length }) : undefined;
  return { heading, shapes, footnote };
}

/** Adds the running head and foot. The page number is on the outer side when printed on both sides. */
function framePage(page: Page, number: number, paper: Size, { title, measure }: BookletOptions): Scene {
  const margin = marginsOf(paper);
  const width = paper.width - 2 * margin.side;
  const [head, foot] = [margin.top - 36, paper.height - margin.bottom + 20];
  const line = { size: 8.5, maxLines: 1, paint: "muted" } as const;
  const onRight = number % 2 === 1;
  const text = page.footnote ?? "";
  // On small paper, the legend of the steps needs smaller type and a third line.
  const size = measure(text, { size: 7.5 }) < 1.8 * (width - 80) ? 7.5 : 6.5;
  const footnote = { ...line, text, size, maxLines: 3, anchor: "middle" } as const;
  const shapes = [
    place(typeset([{ ...line, text: page.heading, bold: true, paint: "ink" }], 0.58 * width, measure).shapes, 0, head),
    place(typeset([{ ...line, text: title, anchor: "end" }], 0.4 * width, measure).shapes, 0.6 * width, head),
    stroked(`M0 ${head + 15}h${width}`, "grid", 0.5),
    place(page.shapes, 0, margin.top),
    place(typeset([footnote], width - 80, measure).shapes, 40, foot + 1.5),
    textAt(`${number}`, onRight ? width : 0, foot + 9, { size: 9, anchor: onRight ? "end" : "start" }),
  ];
  return { ...paper, shapes: [place(shapes, margin.side, 0)] };
}
