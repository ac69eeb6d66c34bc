import type { Marks } from "./chart.js";

export type Tool = "sea" | "land" | "erase";

/** `mark-` changes the selected cell at once; `pick-` chooses the tool that `apply` and the pointer then use. */
export type GameAction =
  | `mark-${Tool}`
  | `pick-${Tool}`
  | "apply"
  | "next-tool"
  | "undo"
  | "redo"
  | "restart"
  | "back"
  | "rules"
  | "settings"
  | "focus-board"
  | "switch-focus";

export type GamepadButtonName = "A" | "B" | "X" | "Y" | "LB" | "RB" | "Back" | "Start";

/** How a family is presented and played, as plain data. */
export interface Game {
  readonly title: string;
  readonly tagline: string;
  /** What finishes a chart, as a sentence. */
  readonly goal: string;
  /** The tools' labels. The one for `sea` is also what the game calls the sea. */
  readonly tools: Readonly<Record<Tool, string>>;
  /** `cycle`: a tap steps a cell through sea, land and empty. `paint`: a tap uses the chosen tool. */
  readonly pointer: "cycle" | "paint";
  /** By `KeyboardEvent.key`, letters in lower case. The arrow keys always move. */
  readonly keys: Readonly<Record<string, GameAction>>;
  /** The d-pad moves, unless the game has no gamepad at all. */
  readonly gamepad?: Readonly<Partial<Record<GamepadButtonName, GameAction>>>;
  /**
   * `relaxed`: the clock runs unseen while the chart is on screen. `one-sitting`: an attempt that is reopened or
   * restarted is practice. `running`: the clock runs from the first opening, even with the chart closed.
   */
  readonly timing: "relaxed" | "one-sitting" | "running";
  /** Whether a hint marks one cell of its step or all of them. */
  readonly hintMarks: "one-cell" | "whole-step";
  /** Whether an unmarked area that the sea has closed off is judged as an island, and shown if it would be wrong. */
  readonly checksWhiteAreas?: boolean;
  /** The levels at which the game makes fresh charts, each with its generator preset. */
  readonly levels: readonly { readonly name: string; readonly preset: string }[];
  readonly tips: readonly string[];
  /** A small chart in text tokens, and its board after each stage of the reasoning. */
  readonly example: {
    readonly rows: readonly string[];
    readonly stages: readonly { readonly marks: Marks; readonly text: string }[];
  };
}
