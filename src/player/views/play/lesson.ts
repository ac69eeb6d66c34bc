import { type Chart, describeFamily, type Marks, type Step, type TechniqueInfo } from "../../../index.js";
import { openingMarks, place, placementsOf } from "../../../page/data/marks.js";
import { BoardView } from "../../../page/ui/board.js";
import { CaseViewer } from "../../../page/ui/cases.js";
import { openDialog } from "../../../page/ui/dialog.js";
import { button, h, setText } from "../../../page/ui/dom.js";
import type { Entry } from "../../logic/catalog.js";
import { lessonsOf } from "../../logic/words.js";
import type { Context } from "../view.js";

/** The level's own board at the first step that uses a technique, with that step's reason. */
function illustration(chart: Chart, steps: readonly Step[], { id }: TechniqueInfo): HTMLElement[] {
  // The stored index is of the grader that made the level, and this may be a later one.
  const at = steps.findIndex(({ technique }) => technique === id);
  if (at < 0) return [];
  const step = steps[at];
  const { game } = describeFamily(chart.family);
  const marksAfter = (count: number): Marks =>
    place(openingMarks(chart), placementsOf(steps.slice(0, count).flatMap(({ cells }) => cells)));
  const board = new BoardView(chart, game, "table");
  const draw = (): void => {
    board.show(cases.scene ?? { marks: marksAfter(at + 1), settled: step.cells, reasons: step.restsOn });
    setText(cases.caption, (cases.slide ?? step).text);
  };
  const cases = new CaseViewer(game, draw, [step]);
  cases.load({ step, before: marksAfter(at) });
  cases.caption.dataset.kind = "hint";
  cases.element.addEventListener("keydown", (event) => cases.onKey(event));
  draw();
  return [board.element, cases.element];
}

/** Each technique that a level brings in, if it brings in any. The pictures follow when the worker has them. */
export function lessonContent({ chart }: Entry, { background }: Context): HTMLElement | undefined {
  const lessons = lessonsOf(chart);
  if (lessons.length === 0) return undefined;
  const cards = lessons.map(({ name, description }) => h("section", {}, h("h3", {}, name), h("p", {}, description)));
  const illustrate = (steps: readonly Step[]): void => {
    for (const [at, card] of cards.entries()) card.append(...illustration(chart, steps, lessons[at]));
  };
  // Without its pictures, a lesson still has its words.
  if (!chart.fault) background.run("explainPuzzle", chart).then(illustrate, () => {});
  return h("div", { class: "lessons" }, ...cards);
}

/** A family's first level has its rules too. A lesson is no hint, and leaves the attempt unaided. */
export function openLesson(entry: Entry, context: Context): void {
  const content = lessonContent(entry, context);
  if (!content) return;
  const { game, rules } = describeFamily(entry.chart.family);
  const isFirst = entry.taught?.length === entry.chart.teaches?.length;
  const list = h("ul", { class: "first-rules" }, ...rules.map((rule) => h("li", {}, rule)));
  const start = button({ class: "button primary", autofocus: true }, () => dialog.close(), "Play");
  const title = isFirst ? `A new game: ${game.title}` : "A new technique";
  const kind = content.childElementCount > 1 ? "wide" : "narrow";
  const dialog = openDialog(title, kind, isFirst && list, content, h("div", { class: "choices" }, start));
}
