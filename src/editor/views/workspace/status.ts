import { type Chart, findFlaws, type Grade, type Puzzle } from "../../../index.js";
import { openingMarks } from "../../../page/data/marks.js";
import type { Scene } from "../../../page/ui/board.js";
import { toggle } from "../../../page/ui/controls.js";
import { type Child, fill, h, setAttributes, setText } from "../../../page/ui/dom.js";
import { capitalised } from "../../../page/words.js";
import { islandsNeedClues, isOnBoard } from "../../data/draft.js";
import { hasOtherGrader } from "../../logic/files.js";
import type { Shading } from "../../logic/shading.js";
import { EMPTY_BOARD, type Report, reportOn, SHADES, STATUS_NAMES } from "../../logic/words.js";
import type { Context } from "../context.js";
import { GRADE_CHOICES, Menu } from "../dialogs/forms.js";
import { drawable } from "./canvas.js";
import type { LiveAnalysis } from "./live-analysis.js";

export function reportOf(chart: Chart, { current, failure, isBusy }: LiveAnalysis): Report {
  const [flaw] = findFlaws(chart);
  if (flaw) return { tone: "bad", headline: STATUS_NAMES.invalid, detail: flaw.message };
  if (chart.clues.length === 0) return EMPTY_BOARD;
  if (failure) return { tone: "bad", headline: "The analysis failed", detail: failure };
  const kept = hasOtherGrader(chart) ? chart.difficulty : undefined;
  return current ? reportOn(current, isBusy, kept) : { tone: "plain", headline: "Thinking…", detail: "" };
}

export function sceneOf(puzzle: Puzzle, { current }: LiveAnalysis, shading: Shading | undefined): Scene {
  const conflict = current?.conflict;
  const flawed = findFlaws(puzzle).flatMap(({ cells = [] }) => cells.filter((cell) => isOnBoard(puzzle, cell)));
  return {
    marks: shading?.marks ?? openingMarks(drawable(puzzle)),
    mistakes: conflict ? [...conflict.clues, ...conflict.cells] : flawed,
    notes: { forced: shading?.forced ?? [], unproved: shading?.unproved ?? [], unclued: current?.unclued.flat() ?? [] },
  };
}

/** How the draft stands, in words. */
export class Status {
  private readonly headline = h("h2");
  private readonly detail = h("p");
  private readonly remedy = h("div", { class: "remedy" });
  readonly element = h(
    "section",
    { class: "verdict" },
    h("div", { role: "status" }, this.headline, this.detail),
    this.remedy,
  );

  show({ tone, headline, detail }: Report, isBusy: boolean, remedy: Child): void {
    setAttributes(this.element, { "data-tone": tone, "aria-busy": isBusy });
    setText(this.headline, headline);
    setText(this.detail, detail);
    if (this.remedy.firstChild !== (remedy || null)) fill(this.remedy, remedy);
  }
}

/** A count of each shade, and the two choices that the shading depends on. */
export class Legend {
  readonly element: HTMLElement;
  private readonly counts = h("ul", { class: "legend", "aria-label": "Cells" });
  private readonly logic: Menu<Grade>;
  private readonly open = toggle("More clues to come", false, (open) => this.context.draftEditor.choose({ open }));

  constructor(private readonly context: Context) {
    this.logic = new Menu("Logic up to", GRADE_CHOICES, "expert", () => {
      context.storage.changeSettings({ logic: this.logic.value });
      context.refresh();
    });
    this.element = h(
      "div",
      { class: "shades" },
      this.counts,
      h("div", { class: "shade-options" }, this.logic.element, this.open),
    );
  }

  show(shading: Shading | undefined): void {
    const { draftEditor, storage } = this.context;
    const items = Object.entries(SHADES).map(([shade, title]) => {
      const count = shading?.[shade as keyof typeof SHADES]?.length;
      if (shade === "unproved" && !count) return undefined;
      return h(
        "li",
        { title },
        h("span", { class: `swatch ${shade}` }),
        `${capitalised(shade)} `,
        h("b", {}, `${count ?? "–"}`),
      );
    });
    fill(this.counts, ...items);
    this.logic.value = storage.settings().logic;
    this.open.hidden = !islandsNeedClues(draftEditor.draft.chart.family);
    (this.open.querySelector("input") as HTMLInputElement).checked = draftEditor.draft.open;
  }
}
