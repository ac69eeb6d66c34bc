import { type Cell, describeFamily, findFlaws } from "../../../index.js";
import { actionButton } from "../../../page/ui/controls.js";
import { button, fill, h, setAttributes, setEnabled } from "../../../page/ui/dom.js";
import { includesCell } from "../../data/draft.js";
import { applyEdits, dropFlawedClues, eraseClue, moveClue } from "../../logic/edits.js";
import { isShortcut } from "../../logic/keys.js";
import { shadingOf } from "../../logic/shading.js";
import type { Context } from "../context.js";
import { openBoardDialog } from "../dialogs/board.js";
import { openFinishDialog } from "../dialogs/finish.js";
import { reasoningScreen, TestPlay } from "../screens.js";
import { Canvas } from "./canvas.js";
import { Endings, Suggestions } from "./drawers.js";
import { EditInput, Keypad } from "./input.js";
import { LiveAnalysis } from "./live-analysis.js";
import { Legend, reportOf, Status, sceneOf } from "./status.js";

const DRAWERS = ["endings", "suggestions"] as const;

type Drawer = (typeof DRAWERS)[number];

/** One draft's board, with what is known of it and the tools that change it. */
export class Workspace {
  readonly element = h("div", { class: "workspace" });
  private readonly analysis: LiveAnalysis;
  private readonly input: EditInput;
  private readonly legend: Legend;
  private readonly suggestions: Suggestions;
  private readonly status = new Status();
  private readonly endings = new Endings(() => this.draw());
  private readonly removeFlaws = button({}, () => this.input.edit(dropFlawedClues), "Remove the faulty clues");
  private readonly actions = {
    board: actionButton("grid", "Board", () => openBoardDialog(this.context)),
    endings: actionButton("flip", "Endings", () => this.toggleDrawer("endings")),
    steps: actionButton("steps", "Steps", () => this.stepThrough()),
    suggestions: actionButton("hint", "Suggest", () => this.toggleDrawer("suggestions")),
    finish: actionButton("wand", "Finish", () => openFinishDialog(this.context)),
    play: actionButton("play", "Play", () =>
      this.context.showScreen(new TestPlay(this.context.draftEditor.draft.chart)),
    ),
  };
  private parts: { readonly canvas: Canvas; readonly keypad: Keypad };
  private drawer: Drawer | undefined;
  private pointed: readonly Cell[] = [];

  constructor(private readonly context: Context) {
    this.analysis = new LiveAnalysis(context.workers.analysis, () => this.draw());
    this.legend = new Legend(context);
    this.input = new EditInput(context.draftEditor, () => this.draw());
    this.suggestions = new Suggestions(context.workers.suggestions, {
      point: (cells) => {
        this.pointed = cells;
        this.drawBoard();
      },
      apply: ({ edits }) => {
        this.input.edit((draft) => applyEdits(draft, edits));
        this.parts.canvas.goTo(edits[edits.length - 1]);
      },
    });
    this.parts = this.build();
    this.update();
  }

  /** Catches up with an edit. */
  update(): void {
    const { draft } = this.context.draftEditor;
    if (!this.parts.canvas.suits(draft.chart)) {
      const { board, frame } = this.parts.canvas;
      const hadFocus = board.hasFocus;
      frame.close();
      this.analysis.forget();
      this.parts = this.build();
      if (hadFocus) this.focus();
    }
    if (draft.chart.clues.length > 0 && findFlaws(draft.chart).length === 0) this.analysis.consider(draft);
    else this.analysis.forget();
    this.input.refusal = undefined;
    this.pointed = [];
    this.draw();
  }

  focus(): void {
    this.parts.canvas.board.focus();
  }

  onKey(event: KeyboardEvent): void {
    if (event.target instanceof HTMLSelectElement && event.key.startsWith("Arrow")) return;
    if (!isShortcut(event) && event.key.toLowerCase() === "e") {
      if (this.drawer === "endings") this.endings.flip();
      else this.toggleDrawer("endings");
    } else if (event.key === "Escape" && this.drawer) this.toggleDrawer(this.drawer);
    else if (!this.input.press(event, this.parts.canvas)) return;
    event.preventDefault();
  }

  close(): void {
    this.analysis.forget();
    this.suggestions.rest("");
    this.parts.canvas.frame.close();
  }

  private build(): Workspace["parts"] {
    const { input, status } = this;
    const { chart } = this.context.draftEditor.draft;
    const canvas = new Canvas(chart, {
      change: () => {
        input.refusal = undefined;
        this.draw();
      },
      drop: (from, to) => input.edit((draft) => moveClue(draft, from, to)),
      erase: (cell) => input.edit((draft) => eraseClue(draft, cell)),
    });
    const keypad = new Keypad(chart.family, (command, time) => input.perform(command, canvas.board.cursor, time));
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
    const steps = this.analysis.current?.steps ?? [];
    this.context.showScreen(reasoningScreen(this.context.draftEditor.draft.chart, steps));
  }

  private draw(): void {
    const { draft } = this.context.draftEditor;
    const { actions, analysis, drawer, suggestions } = this;
    const { refusal } = this.input;
    const isSound = findFlaws(draft.chart).length === 0;
    const report = reportOf(draft.chart, analysis);
    this.status.show({ ...report, detail: refusal ?? report.detail }, analysis.isBusy, !isSound && this.removeFlaws);
    setAttributes(this.element, {
      "data-drawer": drawer,
      "data-refused": refusal && true,
      "data-stale": analysis.isBusy && !analysis.current,
    });
    for (const name of DRAWERS) setAttributes(actions[name], { "aria-pressed": drawer === name });
    for (const action of [actions.finish, actions.play]) setEnabled(action, isSound);
    setEnabled(actions.steps, Boolean(analysis.current?.steps.length));
    this.parts.keypad.setLocked(includesCell(draft.locked, this.parts.canvas.board.cursor));
    if (drawer !== "suggestions") suggestions.rest("");
    else if (report.tone === "good") suggestions.rest("The chart is unique. It needs no edit.");
    else if (analysis.current) void suggestions.consider(draft);
    else suggestions.rest(analysis.isBusy ? "Trying edits…" : "There is nothing to go on yet.");
    this.drawBoard();
  }

  private drawBoard(): void {
    const { draftEditor, storage } = this.context;
    const { chart } = draftEditor.draft;
    const { latest, current } = this.analysis;
    const shading = latest && shadingOf(chart, latest, storage.settings().logic);
    const ending = this.drawer === "endings" && this.endings.present(this.analysis);
    // The last shading may stay on the board, faded, but nothing is said of it.
    this.legend.show(current && shading);
    this.parts.canvas.draw(draftEditor.draft, {
      ...(ending || sceneOf(chart, this.analysis, shading)),
      settled: this.pointed,
    });
  }
}
