import { type Cell, describeFamily, type Game, type Hint, isSolved, type Marks, UNMARKED } from "../../index.js";
import { markAt, openingMarks, type Placement, place, placementsOf } from "../../page/data/marks.js";
import type { Change, Move, Progress } from "../storage/documents.js";
import type { Saves } from "../storage/saves.js";
import type { Entry } from "./catalog.js";
import { recordOf } from "./records.js";

function sideOf(move: Move, side: "before" | "after"): Placement[] {
  return move.map(([row, col, before, after]) => ({ row, col, mark: side === "before" ? before : after }));
}

/** One visit to a chart: its marks, history and clock, saved after every change. */
export class Session {
  readonly game: Game;
  private readonly opening: Marks;
  private state: Progress;
  private paused = false;

  constructor(
    readonly entry: Entry,
    private readonly saves: Saves,
    private readonly now: () => number = Date.now,
  ) {
    this.game = describeFamily(entry.chart.family).game;
    this.opening = openingMarks(entry.chart);
    const saved = saves.progress(entry);
    this.state = saved ? this.reopened(saved) : this.newAttempt(false);
    this.update({});
    this.finishIfSolved();
  }

  get progress(): Progress {
    return this.state;
  }

  /** Whether the attempt on the board is the one that holds the chart's record. */
  get holdsRecord(): boolean {
    return this.state.solved && recordOf(this.saves.finishes(this.entry))?.at === this.state.at;
  }

  elapsed(now = this.now()): number {
    const { ms, at, solved } = this.state;
    return solved || this.paused ? ms : ms + Math.max(0, now - at);
  }

  hasClue(cell: Cell): boolean {
    return markAt(this.opening, cell) !== UNMARKED;
  }

  /** The placements that would change the board, one for each cell. */
  effective(placements: readonly Placement[]): Placement[] {
    const byCell = new Map(placements.map((placement) => [`${placement.row},${placement.col}`, placement]));
    return [...byCell.values()].filter((cell) => !this.hasClue(cell) && markAt(this.state.marks, cell) !== cell.mark);
  }

  /** Makes one move, and says whether it changed anything. */
  mark(placements: readonly Placement[]): boolean {
    const { marks, undo, solved } = this.state;
    const move = this.effective(placements).map((cell): Change => [cell.row, cell.col, markAt(marks, cell), cell.mark]);
    if (solved || move.length === 0) return false;
    return this.play(sideOf(move, "after"), { undo: [...undo, move], redo: [] });
  }

  undo(): boolean {
    const { undo, redo, solved } = this.state;
    const move = undo.at(-1);
    if (solved || !move) return false;
    return this.play(sideOf(move, "before"), { undo: undo.slice(0, -1), redo: [...redo, move] });
  }

  redo(): boolean {
    const { undo, redo, solved } = this.state;
    const move = redo.at(-1);
    if (solved || !move) return false;
    return this.play(sideOf(move, "after"), { undo: [...undo, move], redo: redo.slice(0, -1) });
  }

  /** Before the finish, the clock and any aid carry over: else a restart would launder what was learned. */
  restart(): void {
    if (this.state.solved) this.state = this.newAttempt(true);
    const practice = this.state.practice || this.game.timing === "one-sitting";
    this.update({ marks: this.opening, undo: [], redo: [], practice });
    this.finishIfSolved();
  }

  /** Counts the hint and makes its move. Returns what it marked. */
  takeHint(hint: Hint): Placement[] {
    const cells = hint.cells.toSorted((a, b) => Number(b.state === "sea") - Number(a.state === "sea"));
    const open = this.effective(placementsOf(cells));
    const placements = this.game.hintMarks === "one-cell" ? open.slice(0, 1) : open;
    this.update({ hints: this.state.hints + 1 });
    this.mark(placements);
    return placements;
  }

  noteWatched(): void {
    this.update({ watched: true });
  }

  /** Saves the time so far. Only a relaxed clock stops while the chart is out of sight. */
  setVisible(visible: boolean): void {
    this.update({});
    this.paused = !visible && this.game.timing === "relaxed";
  }

  /** Takes over what another tab has saved. Says whether there was anything. */
  refresh(): boolean {
    const saved = this.saves.progress(this.entry);
    if (!saved || (saved.at === this.state.at && saved.marks.join() === this.state.marks.join())) return false;
    this.state = saved;
    return true;
  }

  /** Puts this attempt's finish under another name. */
  sign(name: string): void {
    const finishes = this.saves.finishes(this.entry);
    this.saves.saveFinishes(
      this.entry,
      finishes.map((finish) => (finish.at === this.state.at ? { ...finish, name } : finish)),
    );
  }

  private newAttempt(everSolved: boolean): Progress {
    const effort = { ms: 0, hints: 0, watched: false, practice: everSolved };
    return { marks: this.opening, undo: [], redo: [], solved: false, everSolved, ...effort, at: this.now() };
  }

  private reopened(saved: Progress): Progress {
    if (saved.solved || this.game.timing === "running") return saved;
    return { ...saved, at: this.now(), practice: saved.practice || this.game.timing === "one-sitting" };
  }

  private play(placements: readonly Placement[], history: Pick<Progress, "undo" | "redo">): true {
    this.update({ marks: place(this.state.marks, placements), ...history });
    this.finishIfSolved();
    return true;
  }

  private finishIfSolved(): void {
    if (this.state.solved || !isSolved(this.entry.chart, this.state.marks)) return;
    this.update({ solved: true, everSolved: true, undo: [], redo: [] });
    const { ms, hints, watched, practice, at } = this.state;
    const finish = { name: this.saves.settings().name, ms, hints, watched, practice, at };
    this.saves.saveFinishes(this.entry, [...this.saves.finishes(this.entry), finish]);
  }

  private update(changes: Partial<Progress>): void {
    if (this.state.solved) return;
    const at = this.now();
    this.state = { ...this.state, ms: this.elapsed(at), at, ...changes };
    this.saves.saveProgress(this.entry, this.state);
  }
}
