import { type Cell, type Clue, type Game, LAND, SEA, type Size } from "../index.js";
import type { Mark } from "./data/marks.js";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function cellName({ row, col }: Cell): string {
  return `r${row + 1}c${col + 1}`;
}

export function sizeText({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** The library always says "sea", where a game may say "river" or "wall". */
export function inGameWords(game: Game, text: string): string {
  return text.replace(/\bsea\b/g, game.tools.sea.toLowerCase()).replace(/\bSea\b/g, game.tools.sea);
}

export function clueWords(clue: Clue): string {
  switch (clue.type) {
    case "number":
      return `clue ${clue.value}`;
    case "circle":
      return clue.value === undefined ? "circle" : `circle ${clue.value}`;
    case "arrow":
      return `arrow ${clue.direction}`;
    case "unknown":
      return "question mark";
  }
}

export function markWords(game: Game, mark: Mark): string {
  if (mark === SEA) return game.tools.sea.toLowerCase();
  return mark === LAND ? game.tools.land.toLowerCase() : "empty";
}
