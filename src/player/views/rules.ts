import { explainPuzzle, type FamilyInfo, type Game, type GameAction, puzzleFromRows, UNMARKED } from "../../index.js";
import { BoardView } from "../../page/ui/board.js";
import { type Child, h } from "../../page/ui/dom.js";
import { type Narrator, Walkthrough } from "../../page/ui/walkthrough.js";
import { linkTo } from "../logic/routes.js";
import { actionWords, keyWords, TIMINGS } from "../logic/words.js";
import { backLink, type Context, topBar, type View } from "./view.js";

function section(title: string, ...content: Child[]): HTMLElement {
  return h("section", {}, h("h2", {}, title), ...content);
}

function list(lines: readonly string[]): HTMLElement {
  return h("ul", {}, ...lines.map((line) => h("li", {}, line)));
}

function workedExample({ id, game }: FamilyInfo): HTMLElement {
  const puzzle = puzzleFromRows(id, game.example.rows);
  const stages = game.example.stages.map(({ marks, text }) => {
    const board = new BoardView(puzzle, game, "table");
    board.show({ marks, solved: !marks.join("").includes(UNMARKED) });
    return h("li", {}, board.element, h("p", {}, text));
  });
  return h("ol", { class: "example" }, ...stages);
}

function bindings(game: Game, mover: string, bound: Readonly<Record<string, GameAction>>): HTMLElement {
  const row = (keys: readonly string[], meaning: string): HTMLElement =>
    h("div", {}, h("dt", {}, ...keys.map((key) => h("kbd", {}, keyWords(key)))), h("dd", {}, meaning));
  const rows = [...new Set(Object.values(bound))].map((action) =>
    row(
      Object.keys(bound).filter((key) => bound[key] === action),
      actionWords(game, action),
    ),
  );
  return h("dl", { class: "bindings" }, row([mover], "Move"), ...rows);
}

function pointerText({ pointer, tools: { sea, land, erase } }: Game): string {
  const tap =
    pointer === "cycle"
      ? `A tap steps a cell through sea, dot and empty. Or select a cell, then press ${sea}, ${land} or ${erase}.`
      : `Pick ${sea}, ${land} or ${erase}, then tap a cell.`;
  const zoomed = "On a zoomed board a drag scrolls, unless you switch on Drag paints.";
  return `${tap} Drag to mark many cells as one move; Escape or a second finger calls the drag off. ${zoomed}`;
}

/** A family's rules, tips, worked example, replay and controls. */
export function rulesContent(family: FamilyInfo, narrator: Narrator): { element: HTMLElement; close: () => void } {
  const { id, game, rules } = family;
  const example = puzzleFromRows(id, game.example.rows);
  const replay = new Walkthrough(example, game, explainPuzzle(example), undefined, narrator);
  const records = "A record is the best time for a first solve with no hint and no watching. Replay is practice.";
  const element = h(
    "div",
    { class: "rules" },
    h("div", { class: "columns" }, section("Rules", list([...rules, game.goal])), section("Tips", list(game.tips))),
    section("A worked example", workedExample(family)),
    section("Watch it solved", replay.element),
    h(
      "div",
      { class: "columns" },
      section("Mouse and touch", h("p", {}, pointerText(game))),
      section("Time and records", h("p", {}, `${TIMINGS[game.timing]} ${records}`)),
      section("Keyboard", bindings(game, "Arrows", { ...game.keys, "Ctrl+Z": "undo", "Ctrl+Y": "redo" })),
      game.gamepad && section("Gamepad", bindings(game, "D-pad or left stick", game.gamepad)),
    ),
  );
  return { element, close: () => replay.close() };
}

export function rulesView(family: FamilyInfo, context: Context): View {
  const title = `How to play ${family.game.title}`;
  const parent = linkTo({ view: "atlas", family: family.id });
  const { element, close } = rulesContent(family, context.narrator);
  const bar = topBar(context, backLink(parent), h("div", { class: "titles" }, h("h1", { tabindex: -1 }, title)));
  return { title, parent, close, element: h("div", { class: "page" }, bar, h("main", { class: "column" }, element)) };
}
