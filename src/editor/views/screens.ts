import {
  type Cell,
  describeFamily,
  findMistakes,
  type Game,
  isSolved,
  LAND,
  type Marks,
  type Puzzle,
  type Step,
  UNMARKED,
} from "../../index.js";
import { type Mark, markAt, nextInCycle, openingMarks, type Placement, paint, place } from "../../page/data/marks.js";
import { readKey } from "../../page/input/keys.js";
import { Strokes } from "../../page/input/strokes.js";
import { BoardView } from "../../page/ui/board.js";
import { actionButton } from "../../page/ui/controls.js";
import { h, setAttributes, setEnabled, setText } from "../../page/ui/dom.js";
import { BoardFrame } from "../../page/ui/frame.js";
import { Walkthrough } from "../../page/ui/walkthrough.js";
import { inGameWords } from "../../page/words.js";
import { clueAt } from "../data/draft.js";
import { beside, isDirection } from "../logic/keys.js";
import type { Screen } from "./context.js";

export function reasoningScreen(puzzle: Puzzle, steps: readonly Step[]): Screen {
  const walkthrough = new Walkthrough(puzzle, describeFamily(puzzle.family).game, steps);
  return {
    title: "The reasoning",
    element: walkthrough.element,
    focus: () => walkthrough.element.querySelector("input")?.focus(),
    close: () => walkthrough.close(),
  };
}

const KEYS: Game["keys"] = { " ": "apply", Enter: "apply", Backspace: "mark-erase", Delete: "mark-erase", z: "undo" };

const HOW_TO = "A tap, or Space, makes a cell sea, then land, then empty. Drag to mark several.";

/** The draft as a player would meet it. Nothing of it is saved. */
export class TestPlay implements Screen {
  readonly title = "Test play";
  readonly element: HTMLElement;
  private readonly game: Game;
  private readonly board: BoardView;
  private readonly frame: BoardFrame;
  private readonly strokes: Strokes;
  private readonly message = h("p", { class: "message", role: "status" });
  private readonly undo = actionButton("undo", "Undo", () => this.takeBack());
  private readonly earlier: Marks[] = [];
  private marks: Marks;

  constructor(private readonly puzzle: Puzzle) {
    this.game = describeFamily(puzzle.family).game;
    this.marks = openingMarks(puzzle);
    this.board = new BoardView(puzzle, this.game, "grid");
    this.frame = new BoardFrame(this.board);
    this.strokes = new Strokes(this.frame, {
      begin: (cell, secondary) => (secondary ? LAND : this.markFor(cell)),
      change: () => this.draw(),
      commit: (placements) => {
        this.goTo(placements[placements.length - 1]);
        this.move(this.marked(placements));
      },
    });
    this.board.grid.addEventListener("focusin", () => this.board.selectFocused());
    const restart = actionButton("restart", "Restart", () => this.move(openingMarks(puzzle)));
    const panel = h(
      "div",
      { class: "panel" },
      this.message,
      h("div", { class: "actions" }, this.undo, restart, this.frame.zoomButton()),
    );
    this.element = h("div", { class: "stage" }, this.frame.element, panel);
    this.draw();
  }

  focus(): void {
    this.board.focus();
  }

  onKey(event: KeyboardEvent): void {
    const { cursor, hasFocus } = this.board;
    const meaning = readKey({ ...this.game, keys: KEYS }, event);
    if (isDirection(meaning)) this.goTo(beside(cursor, meaning));
    else if (meaning === "undo") this.takeBack();
    else if (meaning === "mark-erase") this.move(this.marked(paint([cursor], UNMARKED)));
    else if (meaning === "apply" && hasFocus) this.move(this.marked(paint([cursor], this.markFor(cursor))));
    else return;
    event.preventDefault();
  }

  close(): void {
    this.frame.close();
  }

  private goTo(cell: Cell): void {
    if (this.board.has(cell)) this.board.select(cell);
    this.board.focus();
    this.frame.reveal(this.board.cursor);
  }

  /** A drag from a clue draws its island. */
  private markFor(cell: Cell): Mark {
    return clueAt(this.puzzle, cell) ? LAND : nextInCycle(markAt(this.marks, cell));
  }

  private marked(placements: readonly Placement[]): Marks {
    return place(
      this.marks,
      placements.filter((cell) => !clueAt(this.puzzle, cell)),
    );
  }

  private move(marks: Marks): void {
    if (marks.join() !== this.marks.join()) this.earlier.push(this.marks);
    this.marks = marks;
    this.draw();
  }

  private takeBack(): void {
    this.marks = this.earlier.pop() ?? this.marks;
    this.draw();
  }

  private draw(): void {
    const solved = isSolved(this.puzzle, this.marks);
    const mistakes = solved ? [] : findMistakes(this.puzzle, this.marks);
    this.board.show({
      marks: this.marked(this.strokes.pending),
      solved,
      mistakes: mistakes.flatMap(({ cells }) => cells),
    });
    setAttributes(this.message, { "data-kind": solved ? "note" : mistakes[0] && "mistake" });
    setText(this.message, solved ? "Solved." : (mistakes[0]?.message ?? inGameWords(this.game, HOW_TO)));
    setEnabled(this.undo, this.earlier.length > 0);
  }
}
