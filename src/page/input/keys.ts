import type { Direction, Game, GameAction } from "../../index.js";

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** What a key asks for. Apart from undo and redo, the browser's own shortcuts are left to it. */
export function readKey(game: Game, press: KeyPress): GameAction | Direction | undefined {
  const key = press.key.length === 1 ? press.key.toLowerCase() : press.key;
  if (press.altKey) return undefined;
  if (!press.ctrlKey && !press.metaKey) return ARROWS[key] ?? game.keys[key];
  if (key === "z") return press.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
