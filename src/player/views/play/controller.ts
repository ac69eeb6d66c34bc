import { type Cell, type Direction, type GameAction, LAND, SEA, type Violation } from "../../../index.js";
import {
  HEADINGS,
  type Mark,
  markAt,
  nextInCycle,
  paint,
  place,
  TOOL_MARKS,
  TOOLS,
  type Tool,
} from "../../../page/data/marks.js";
import { cellsOfSlide } from "../../../page/data/slides.js";
import { Strokes } from "../../../page/input/strokes.js";
import { askToKeepStorage } from "../../../page/store.js";
import { BoardView, type Scene } from "../../../page/ui/board.js";
import { type Argument, CaseViewer } from "../../../page/ui/cases.js";
import { askFirst } from "../../../page/ui/dialog.js";
import { BoardFrame } from "../../../page/ui/frame.js";
import { playTune, type Tune } from "../../audio/tunes.js";
import { mistakesOn } from "../../logic/mistakes.js";
import type { Session } from "../../logic/session.js";
import type { Context } from "../view.js";

export interface Message extends Pick<Scene, "settled" | "reasons"> {
  readonly kind: "note" | "hint" | "mistake";
  readonly text: string;
  readonly argument?: Argument;
}

/** Turns what the player does into moves, and keeps the board in step with the session. */
export class Controller {
  readonly board: BoardView;
  readonly frame: BoardFrame;
  readonly strokes: Strokes;
  /** While it shows a hint's case the board is not the player's own, so a mark only closes the case. */
  readonly cases: CaseViewer;
  tool: Tool = "sea";
  /** In a game whose taps cycle a cell, makes them only select it. */
  tapSelects = false;
  /** It stays until the next move. */
  private said: Message | undefined;
  private mistakes: Violation[] = [];

  constructor(
    readonly session: Session,
    private readonly context: Context,
    private readonly onChange: () => void,
  ) {
    this.board = new BoardView(session.entry.chart, session.game, "grid");
    this.frame = new BoardFrame(this.board, {
      paints: () => context.saves.settings().dragPaints,
      choose: (dragPaints) => context.saves.changeSettings({ dragPaints }),
    });
    this.strokes = new Strokes(this.frame, {
      begin: (cell, secondary) => this.beginStroke(cell, secondary),
      change: () => this.draw(),
      commit: (placements) => {
        this.board.select(placements[placements.length - 1]);
        this.board.focus();
        this.after(session.mark(placements), "mark");
      },
    });
    this.cases = new CaseViewer(session.game, () => this.showCase());
    this.board.grid.addEventListener("focusin", () => this.board.selectFocused());
  }

  get message(): Message | undefined {
    if (this.cases.slide) return { kind: "hint", text: this.cases.slide.text };
    const [mistake, ...others] = this.mistakes;
    if (this.said || !mistake) return this.said;
    const more = others.length > 0 ? ` (And ${others.length} more.)` : "";
    return { kind: "mistake", text: mistake.message + more };
  }

  /** Says whether the cursor could go that way. */
  move(direction: Direction): boolean {
    const { row, col } = this.board.cursor;
    const next = { row: row + HEADINGS[direction].row, col: col + HEADINGS[direction].col };
    if (this.board.has(next)) this.board.select(next);
    this.board.focus();
    this.frame.reveal(this.board.cursor);
    return this.board.has(next);
  }

  /** Carries out an action that concerns the marks or the tools. */
  act(action: GameAction): void {
    this.strokes.cancel();
    for (const tool of TOOLS) {
      if (action === `mark-${tool}`) this.markCursor(TOOL_MARKS[tool]);
      if (action === `pick-${tool}`) this.pick(tool);
    }
    if (action === "apply") this.markCursor(this.markFor(this.board.cursor));
    if (action === "next-tool") this.pick(TOOLS[(TOOLS.indexOf(this.tool) + 1) % TOOLS.length]);
    if (action === "undo" || action === "redo") this.retrace(action);
    if (action === "restart") this.askToRestart();
  }

  restart(): void {
    this.session.restart();
    this.after(true, "undo");
    this.board.focus();
  }

  async hint(): Promise<void> {
    const { session } = this;
    const { marks } = session.progress;
    const { chart, taught } = session.entry;
    const hint = await this.think(this.context.background.run("hint", chart, marks, { techniques: taught }));
    // The player may have moved on while the worker thought.
    if (!hint || session.progress.marks !== marks) return;
    this.strokes.cancel();
    const [first] = session.takeHint(hint);
    const text = hint.mistake ? `${hint.mistake.message} ${hint.text}` : hint.text;
    const argument = { step: hint, before: marks };
    this.after(true, "hint", { kind: "hint", text, settled: hint.cells, reasons: hint.restsOn, argument });
    if (first) this.board.select(first);
    if (this.board.hasFocus) this.board.focus();
    // The hint's text may have changed the room that the board has.
    requestAnimationFrame(() => this.revealHint([this.board.cursor, ...hint.cells], hint.restsOn));
  }

  /** Waits for the worker, telling the player of the wait and of any failure. */
  async think<T>(work: Promise<T>): Promise<T | undefined> {
    this.say({ kind: "note", text: "Thinking…" });
    try {
      const result = await work;
      this.say(undefined);
      return result;
    } catch (error) {
      this.say({ kind: "note", text: (error as Error).message });
      return undefined;
    }
  }

  say(message: Message | undefined): void {
    this.said = message;
    this.cases.load(message?.argument);
    this.refresh();
  }

  refresh(): void {
    const { entry, game, progress } = this.session;
    const wanted = this.context.saves.settings().mistakes && !progress.solved;
    const ownMove = this.said?.kind === "hint" ? [] : (progress.undo.at(-1) ?? []).map(([row, col]) => ({ row, col }));
    this.mistakes = wanted ? mistakesOn(entry.chart, game, progress.marks, ownMove) : [];
    this.draw();
    this.onChange();
  }

  /** Where the page is pinched or too tall to show everything, the cell that the hint marked wins. */
  private revealHint(settled: readonly Cell[], reasons: readonly Cell[]): void {
    if (this.session.progress.solved) return;
    const cells = [...settled, ...reasons];
    this.frame.revealAll(cells);
    for (const cell of cells.toReversed()) this.board.at(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private showCase(): void {
    this.strokes.cancel();
    this.refresh();
    if (this.cases.slide) this.frame.revealAll(cellsOfSlide(this.cases.slide));
  }

  private draw(): void {
    const { marks, solved } = this.session.progress;
    const mistakes = this.mistakes.flatMap(({ cells }) => cells);
    const pending = this.session.effective(this.strokes.pending);
    this.board.show(this.cases.scene ?? { ...this.said, marks: place(marks, pending), solved, mistakes });
  }

  private beginStroke(cell: Cell, secondary: boolean): Mark | undefined {
    if (this.cases.close() || this.session.progress.solved) return undefined;
    this.board.select(cell);
    this.board.focus();
    if (this.tapSelects) return undefined;
    if (!secondary) return this.markFor(cell);
    return this.tool === "land" ? SEA : LAND;
  }

  private markFor(cell: Cell): Mark {
    const { game, progress } = this.session;
    if (game.pointer === "paint") return TOOL_MARKS[this.tool];
    // A drag from a clue draws its island.
    return this.session.hasClue(cell) ? LAND : nextInCycle(markAt(progress.marks, cell));
  }

  private retrace(way: "undo" | "redo"): void {
    const [change] = this.session.progress[way].at(-1) ?? [];
    if (change) this.frame.reveal({ row: change[0], col: change[1] });
    this.after(this.session[way](), way === "undo" ? "undo" : "mark");
  }

  private markCursor(mark: Mark): void {
    if (this.cases.close()) return;
    this.frame.reveal(this.board.cursor);
    this.after(this.session.mark(paint([this.board.cursor], mark)), "mark");
  }

  private pick(tool: Tool): void {
    this.tool = tool;
    this.onChange();
  }

  private askToRestart(): void {
    const { game, progress } = this.session;
    const becomesPractice = progress.solved || progress.practice || game.timing === "one-sitting";
    const sequel = becomesPractice ? "What follows is practice, and sets no record." : "The clock keeps running.";
    askFirst("Restart this chart?", `Your marks will be cleared. ${sequel}`, "Restart", () => this.restart());
  }

  private after(changed: boolean, tune: Tune, message?: Message): void {
    const mistakesBefore = this.mistakes.length;
    this.say(changed ? message : this.said);
    if (!changed) return;
    void askToKeepStorage();
    if (!this.context.saves.settings().sound) return;
    if (this.session.progress.solved) playTune("solved");
    else playTune(this.mistakes.length > mistakesBefore ? "mistake" : tune);
  }
}
