import { type Cell, describeFamily, findFlaws } from "../../../index.js";
import { actionButton } from "../../../page/ui/controls.js";
import { button, fill, h, setAttributes, setEnabled } from "../../../page/ui/dom.js";
import { includesCell } from "../../data/draft.js";
import { applyEdits, dropFlawedClues, eraseClue, moveClue } from "../../logic/edits.js";
import { shadingOf } from "../../logic/shading.js";
import type { Context } from "../context.js";
import { openBoardDialog } from "../dialogs/board.js";
import { openFinishDialog } from "../dialogs/finish.js";
import { reasoningAside } from "../reasoning.js";
import { TestPlay } from "../test-play.js";
import { Analyst } from "./analyst.js";
import { Canvas } from "./canvas.js";
import { Endings } from "./endings.js";
import { reportOf, sceneOf } from "./findings.js";
import { Keypad } from "./keypad.js";
import { Legend } from "./legend.js";
import { Pen } from "./pen.js";
import { Status } from "./status.js";
import { Suggestions } from "./suggestions.js";

const DRAWERS = ["endings", "suggestions"] as const;

type Drawer = (typeof DRAWERS)[number];

/** One draft's board, with what is known of it and the tools that change it. */
export class Bench {
  readonly element = h("div", { class: "bench" });
  private readonly analyst: Analyst;
  private readonly pen: Pen;
  private readonly legend: Legend;
  private readonly suggestions: Suggestions;
  private readonly status = new Status();
  private readonly endings = new Endings(() => this.draw());
  private readonly mend = button({}, () => this.pen.edit(dropFlawedClues), "Remove the faulty clues");
  private readonly actions = {
    board: actionButton("grid", "Board", () => openBoardDialog(this.context)),
    endings: actionButton("flip", "Endings", () => this.toggleDrawer("endings")),
    steps: actionButton("steps", "Steps", () => this.stepThrough()),
    suggestions: actionButton("hint", "Suggest", () => this.toggleDrawer("suggestions")),
    finish: actionButton("wand", "Finish", () => openFinishDialog(this.context)),
    play: actionButton("play", "Play", () => this.context.stepAside(new TestPlay(this.context.desk.draft.chart))),
  };
  private parts: { readonly canvas: Canvas; readonly keypad: Keypad };
  private drawer: Drawer | undefined;
  private pointed: readonly Cell[] = [];

  constructor(private readonly context: Context) {
    this.analyst = new Analyst(context.workers.analysis, () => this.draw());
    this.legend = new Legend(context);
    this.pen = new Pen(context.desk, () => this.draw());
    this.suggestions = new Suggestions(context.workers.suggestions, {
      point: (cells) => {
        this.pointed = cells;
        this.drawBoard();
      },
      apply: ({ edits }) => {
        this.pen.edit((draft) => applyEdits(draft, edits));
        this.parts.canvas.goTo(edits[edits.length - 1]);
      },
    });
    this.parts = this.build();
    this.update();
  }

  /** Catches up with the desk. */
  update(): void {
    const { draft } = this.context.desk;
    if (!this.parts.canvas.suits(draft.chart)) {
      const { board, frame } = this.parts.canvas;
      const hadFocus = board.hasFocus;
      frame.close();
      this.analyst.forget();
      this.parts = this.build();
      if (hadFocus) this.focus();
    }
    if (draft.chart.clues.length > 0 && findFlaws(draft.chart).length === 0) this.analyst.consider(draft);
    else this.analyst.forget();
    this.pen.refusal = undefined;
    this.pointed = [];
    this.draw();
  }

  focus(): void {
    this.parts.canvas.board.focus();
  }

  onKey(event: KeyboardEvent): void {
    if (event.target instanceof HTMLSelectElement && event.key.startsWith("Arrow")) return;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isPlain && event.key.toLowerCase() === "e") {
      if (this.drawer === "endings") this.endings.flip();
      else this.toggleDrawer("endings");
    } else if (event.key === "Escape" && this.drawer) this.toggleDrawer(this.drawer);
    else if (!this.pen.press(event, this.parts.canvas)) return;
    event.preventDefault();
  }

  close(): void {
    this.analyst.forget();
    this.suggestions.rest("");
    this.parts.canvas.frame.close();
  }

  private build(): Bench["parts"] {
    const { pen, status } = this;
    const { chart } = this.context.desk.draft;
    const canvas = new Canvas(chart, {
      change: () => {
        pen.refusal = undefined;
        this.draw();
      },
      drop: (from, to) => pen.edit((draft) => moveClue(draft, from, to)),
      erase: (cell) => pen.edit((draft) => eraseClue(draft, cell)),
    });
    const keypad = new Keypad(chart.family, (command, time) => pen.perform(command, canvas.board.cursor, time));
    setAttributes(this.element, { "data-sea": describeFamily(chart.family).game.tools.sea });
    fill(
      this.element,
      status.element,
      canvas.frame.element,
      this.legend.element,
      h("div", { class: "tray" }, keypad.element, this.endings.element, this.suggestions.element),
      h("div", { class: "actions" }, ...Object.values(this.actions), canvas.frame.zoomButton()),
    );
    return { canvas, keypad };
  }

  private toggleDrawer(drawer: Drawer): void {
    this.drawer = this.drawer === drawer ? undefined : drawer;
    this.pointed = [];
    this.draw();
  }

  private stepThrough(): void {
    const steps = this.analyst.current?.steps ?? [];
    this.context.stepAside(reasoningAside(this.context.desk.draft.chart, steps));
  }

  private draw(): void {
    const { draft } = this.context.desk;
    const { actions, analyst, drawer, suggestions } = this;
    const { refusal } = this.pen;
    const isSound = findFlaws(draft.chart).length === 0;
    const report = reportOf(draft.chart, analyst);
    this.status.show({ ...report, detail: refusal ?? report.detail }, analyst.isBusy, !isSound && this.mend);
    setAttributes(this.element, {
      "data-drawer": drawer,
      "data-refused": refusal && true,
      "data-stale": analyst.isBusy && !analyst.current,
    });
    for (const name of DRAWERS) setAttributes(actions[name], { "aria-pressed": drawer === name });
    for (const action of [actions.finish, actions.play]) setEnabled(action, isSound);
    setEnabled(actions.steps, Boolean(analyst.current?.steps.length));
    this.parts.keypad.setLocked(includesCell(draft.locked, this.parts.canvas.board.cursor));
    if (drawer !== "suggestions") suggestions.rest("");
    else if (report.tone === "good") suggestions.rest("The chart is unique. It needs no edit.");
    else if (analyst.current) void suggestions.consider(draft);
    else suggestions.rest(analyst.isBusy ? "Trying edits…" : "There is nothing to go on yet.");
    this.drawBoard();
  }

  private drawBoard(): void {
    const { desk, workshop } = this.context;
    const { chart } = desk.draft;
    const { latest } = this.analyst;
    const shading = latest && shadingOf(chart, latest, workshop.settings().logic);
    const ending = this.drawer === "endings" && this.endings.present(latest?.solutions ?? []);
    this.legend.show(shading);
    this.parts.canvas.draw(desk.draft, { ...(ending || sceneOf(chart, this.analyst, shading)), settled: this.pointed });
  }
}
