import { type Cell, describeFamily, type Game, type Hint, isSolved, type Marks, UNMARKED } from "../../index.js";
import { markAt, openingMarks, type Placement, place, placementsOf } from "../../page/data/marks.js";
import { identityOf, renamed } from "../storage/attempts.js";
import type { Attempt, Change, Move, Progress } from "../storage/documents.js";
import type { Saves } from "../storage/saves.js";
import type { Entry } from "./catalog.js";
import { recordOf, repeatsAt, type Standing, standingOf } from "./records.js";

function sideOf(move: Move, side: "before" | "after"): Placement[] {
  return move.map(([row, col, before, after]) => ({ row, col, mark: side === "before" ? before : after }));
}

/** Tells one save from another. The history is left out, since full storage may drop it. */
function stampOf(progress: Progress): string {
  return [identityOf(progress), progress.solved, progress.marks].join();
}

/** One visit to a chart: its marks, history and clock, saved after every change. */
export class Session {
  readonly game: Game;
  private readonly opening: Marks;
  private readonly turn: number;
  private state: Progress;
  /** The save that this visit last read or wrote. */
  private stamp = "";
  private paused = false;
  private isOnlyLooking = false;

  constructor(
    readonly entry: Entry,
    private readonly saves: Saves,
    private readonly now: () => number = Date.now,
  ) {
    this.game = describeFamily(entry.chart.family).game;
    this.opening = openingMarks(entry.chart);
    this.turn = saves.turn();
    const saved = saves.progress(entry);
    this.state = saved ?? this.newAttempt(false);
    if (saved) this.reopen(saved);
    else this.update({});
    this.finishIfSolved();
  }

  get progress(): Progress {
    return this.state;
  }

  /** The finish of the attempt on the board. */
  get finish(): Attempt | undefined {
    return this.saves.finishes.read(this.entry.fingerprint).find((finish) => this.isOwn(finish));
  }

  get holdsRecord(): boolean {
    const record = recordOf(this.entry, this.saves);
    return record !== undefined && this.isOwn(record);
  }

  /** Whether this player had met these clues before: under another id, in another browser or before New player. */
  get isRepeat(): boolean {
    const { saves } = this;
    const attempt = this.finish ?? {
      name: saves.settings().name,
      player: saves.player(),
      at: Number.POSITIVE_INFINITY,
    };
    return repeatsAt(this.entry, saves)(attempt);
  }

  get standing(): Standing {
    return this.isRepeat ? "practice" : standingOf(this.state);
  }

  /** Whether a new player has taken over since the visit began. It then saves nothing more. */
  get isOver(): boolean {
    return this.saves.turn() > this.turn;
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
    if (!this.catchUp()) return false;
    const { marks, undo } = this.state;
    const move = this.effective(placements).map((cell): Change => [cell.row, cell.col, markAt(marks, cell), cell.mark]);
    return move.length > 0 && this.play(sideOf(move, "after"), { undo: [...undo, move], redo: [] });
  }

  undo(): boolean {
    if (!this.catchUp()) return false;
    const { undo, redo } = this.state;
    const move = undo.at(-1);
    return !!move && this.play(sideOf(move, "before"), { undo: undo.slice(0, -1), redo: [...redo, move] });
  }

  redo(): boolean {
    if (!this.catchUp()) return false;
    const { undo, redo } = this.state;
    const move = redo.at(-1);
    return !!move && this.play(sideOf(move, "after"), { undo: [...undo, move], redo: redo.slice(0, -1) });
  }

  /** Before the finish, the clock and any aid carry over: else a restart would launder what was learned. */
  restart(): void {
    this.refresh();
    if (this.isOver) return;
    if (this.state.solved) this.state = this.newAttempt(true);
    const practice = this.state.practice || this.game.timing === "one-sitting";
    this.act({ marks: this.opening, undo: [], redo: [], practice });
  }

  /** Counts the hint and makes its move. Returns what it marked. */
  takeHint(hint: Hint): Placement[] {
    if (!this.catchUp()) return [];
    const cells = hint.cells.toSorted((a, b) => Number(b.state === "sea") - Number(a.state === "sea"));
    const open = this.effective(placementsOf(cells));
    const placements = this.game.hintMarks === "one-cell" ? open.slice(0, 1) : open;
    this.act({ hints: this.state.hints + 1 });
    this.mark(placements);
    return placements;
  }

  noteWatched(): void {
    if (this.catchUp()) this.act({ watched: true });
  }

  /** Saves the time so far. Only a relaxed clock stops while the chart is out of sight. */
  setVisible(visible: boolean): void {
    if (this.catchUp() && !this.isOnlyLooking) this.update({});
    this.paused = !visible && this.game.timing === "relaxed";
  }

  /** Takes over what another tab has saved. Says whether that changed the board. */
  refresh(): boolean {
    const saved = this.saves.progress(this.entry);
    if (!saved || stampOf(saved) === this.stamp || this.isOver) return false;
    const [own, at] = [this.state, this.now()];
    const ms = Math.max(this.elapsed(at), saved.ms);
    this.adopt(saved);
    // The other tab knows neither how long this one has been thinking, nor that it came second.
    if (!own.solved && !this.state.solved) {
      this.state = { ...this.state, ms, at, practice: saved.practice || own.practice };
    }
    return own.solved !== this.state.solved || own.marks.join() !== saved.marks.join();
  }

  /** Puts this attempt's finish under another name. */
  sign(name: string): void {
    const { finish } = this;
    if (!finish || finish.name === name) return;
    this.saves.finishes.add(this.entry.fingerprint, [renamed(finish, name)]);
    this.saves.retry();
  }

  private isOwn(finish: Attempt): boolean {
    return this.state.solved && identityOf(finish) === identityOf(this.state);
  }

  private newAttempt(everSolved: boolean): Progress {
    const effort = { ms: 0, hints: 0, watched: false, practice: everSolved, at: this.now() };
    const { name } = this.saves.settings();
    return { marks: this.opening, undo: [], redo: [], solved: false, everSolved, ...effort, name };
  }

  private adopt(saved: Progress): void {
    this.stamp = stampOf(saved);
    this.state = { ...saved, name: saved.name ?? this.saves.settings().name };
    this.finishIfSolved();
  }

  /** Saves nothing, since the attempt may still be going on in another tab. */
  private reopen(saved: Progress): void {
    this.adopt(saved);
    if (this.state.solved || this.game.timing === "running") return;
    this.isOnlyLooking = this.game.timing === "one-sitting";
    this.state = { ...this.state, at: this.now(), practice: saved.practice || this.isOnlyLooking };
  }

  /** Reads what other tabs have saved, so as not to overwrite it. Says whether the attempt is still open. */
  private catchUp(): boolean {
    this.refresh();
    return !this.state.solved && !this.isOver;
  }

  private play(placements: readonly Placement[], history: Pick<Progress, "undo" | "redo">): true {
    this.act({ marks: place(this.state.marks, placements), ...history });
    return true;
  }

  private act(changes: Partial<Progress>): void {
    this.isOnlyLooking = false;
    this.update({ ...changes, name: this.saves.settings().name });
    this.finishIfSolved();
  }

  private finishIfSolved(): void {
    if (!isSolved(this.entry.chart, this.state.marks)) return;
    this.state = this.saves.finish(this.entry, this.state);
    this.stamp = stampOf(this.state);
  }

  private update(changes: Partial<Progress>): void {
    const at = this.now();
    this.save({ ...this.state, ms: this.elapsed(at), at, ...changes });
  }

  private save(progress: Progress): void {
    this.state = progress;
    this.stamp = stampOf(progress);
    this.saves.saveProgress(this.entry, progress);
  }
}
