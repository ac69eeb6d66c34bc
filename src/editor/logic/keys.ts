import type { Cell, ClueFace, Direction, FamilyId } from "../../index.js";
import { HEADINGS, sameCell } from "../../page/data/marks.js";
import { allows, type Snapshot } from "../data/draft.js";
import type { DraftEditor } from "./draft-editor.js";
import { putNumber } from "./edits.js";

/** What can be done to the selected cell, from the keyboard or the keypad. */
export type Command = { readonly label: string; readonly keys: readonly string[] } & (
  | { readonly kind: "digit"; readonly digit: number }
  | { readonly kind: "face"; readonly face: ClueFace }
  | { readonly kind: "step"; readonly by: 1 | -1 }
  | { readonly kind: "erase" | "lock" }
);

const COMMANDS: readonly Command[] = [
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(
    (digit): Command => ({ kind: "digit", digit, label: `${digit}`, keys: [`${digit}`] }),
  ),
  { kind: "step", by: -1, label: "One less", keys: ["-"] },
  { kind: "step", by: 1, label: "One more", keys: ["+", "="] },
  { kind: "face", face: { type: "circle" }, label: "Circle", keys: ["o"] },
  { kind: "face", face: { type: "arrow", direction: "left" }, label: "Arrow left", keys: ["a", "<"] },
  { kind: "face", face: { type: "arrow", direction: "up" }, label: "Arrow up", keys: ["w", "^"] },
  { kind: "face", face: { type: "arrow", direction: "down" }, label: "Arrow down", keys: ["s", "v"] },
  { kind: "face", face: { type: "arrow", direction: "right" }, label: "Arrow right", keys: ["d", ">"] },
  { kind: "face", face: { type: "unknown" }, label: "Question mark", keys: ["?"] },
  { kind: "lock", label: "Lock", keys: ["l"] },
  { kind: "erase", label: "Erase", keys: ["Backspace", "Delete", "."] },
];

export function commandsOf(family: FamilyId): Command[] {
  return COMMANDS.filter((command) => command.kind !== "face" || allows(family, command.face));
}

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "getModifierState">;

/** Shortcuts are the browser's. AltGr only types a character, though Windows reports it as Ctrl with Alt. */
export function isShortcut(press: KeyPress): boolean {
  return press.metaKey || ((press.ctrlKey || press.altKey) && !press.getModifierState("AltGraph"));
}

/** Of any family, so that a key for a clue that this one lacks can be answered. */
export function commandFor(press: KeyPress): Command | undefined {
  const key = press.key.length === 1 ? press.key.toLowerCase() : press.key;
  return isShortcut(press) ? undefined : COMMANDS.find(({ keys }) => keys.includes(key));
}

/** A setter who tries 3, looks, and tries 4 does not mean 34. */
const DIGIT_GAP_MS = 1000;

/** Joins digits that are typed in quick succession into one number, and one edit. */
export class Typing {
  private last: { cell: Cell; value: number; time: number; result: Snapshot } | undefined;

  constructor(private readonly draftEditor: DraftEditor) {}

  digit(cell: Cell, digit: number, time: number): void {
    const { draftEditor, last } = this;
    const { width, height } = draftEditor.draft.chart;
    const follows = last?.result === draftEditor.draft && sameCell(last.cell, cell) && time - last.time < DIGIT_GAP_MS;
    const joins = follows && last.value * 10 + digit <= width * height;
    const value = joins ? last.value * 10 + digit : digit;
    draftEditor.edit((draft) => putNumber(draft, cell, value), joins ? "revise" : "new");
    this.last = { cell, value, time, result: draftEditor.draft };
  }
}

export function isDirection(meaning: string | undefined): meaning is Direction {
  return meaning !== undefined && meaning in HEADINGS;
}

export function beside({ row, col }: Cell, direction: Direction): Cell {
  return { row: row + HEADINGS[direction].row, col: col + HEADINGS[direction].col };
}
