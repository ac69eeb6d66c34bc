import type { ClueFace, FamilyId } from "../../index.js";
import { allows } from "./families.js";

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

/** Of any family, so that a key for a clue that this one lacks can be answered. */
export function commandFor(key: string): Command | undefined {
  return COMMANDS.find(({ keys }) => keys.includes(key.length === 1 ? key.toLowerCase() : key));
}
