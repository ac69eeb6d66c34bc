import type { BookCover } from "../book/file.js";
import type { Inks } from "../scene.js";

/** No colour has more than 240% of ink in all, which is IngramSpark's limit. */
export interface Palette {
  readonly ground: Inks;
  /** The faint islands on the ground. */
  readonly pattern: Inks;
  readonly shadow: Inks;
  /** Words on the ground. */
  readonly words: Inks;
  readonly highlight: Inks;
  /** The badge, the pencil and the boat. */
  readonly accent: Inks;
  readonly onAccent: Inks;
  readonly sea: Inks;
  readonly shallows: Inks;
  readonly sand: Inks;
  readonly land: Inks;
  readonly trees: Inks;
}

export const PALETTES: Readonly<Record<NonNullable<BookCover["palette"]>, Palette>> = {
  ocean: {
    ground: [100, 72, 12, 36],
    pattern: [100, 67, 11, 31],
    shadow: [95, 70, 10, 65],
    words: [0, 2, 12, 0],
    highlight: [0, 20, 85, 0],
    accent: [0, 78, 78, 0],
    onAccent: [0, 0, 0, 0],
    sea: [82, 14, 10, 0],
    shallows: [52, 0, 12, 0],
    sand: [0, 7, 38, 0],
    land: [38, 0, 78, 0],
    trees: [78, 12, 92, 14],
  },
  lagoon: {
    ground: [96, 22, 58, 30],
    pattern: [94, 19, 56, 25],
    shadow: [92, 25, 55, 62],
    words: [0, 2, 12, 0],
    highlight: [6, 0, 70, 0],
    accent: [0, 22, 95, 0],
    onAccent: [90, 25, 55, 65],
    sea: [66, 0, 28, 0],
    shallows: [36, 0, 18, 0],
    sand: [0, 3, 24, 0],
    land: [26, 0, 84, 0],
    trees: [72, 8, 100, 12],
  },
  sunset: {
    ground: [62, 98, 22, 28],
    pattern: [57, 97, 22, 23],
    shadow: [62, 95, 20, 62],
    words: [0, 4, 14, 0],
    highlight: [0, 30, 80, 0],
    accent: [0, 20, 90, 0],
    onAccent: [62, 98, 22, 45],
    sea: [0, 72, 62, 0],
    shallows: [0, 46, 52, 0],
    sand: [0, 5, 24, 0],
    land: [0, 18, 72, 0],
    trees: [40, 90, 30, 14],
  },
  parchment: {
    ground: [2, 7, 24, 0],
    pattern: [3, 10, 29, 0],
    shadow: [14, 26, 48, 8],
    words: [95, 68, 25, 50],
    highlight: [12, 88, 88, 10],
    accent: [12, 88, 88, 6],
    onAccent: [0, 2, 12, 0],
    sea: [84, 42, 24, 8],
    shallows: [52, 16, 20, 0],
    sand: [0, 6, 26, 0],
    land: [26, 10, 60, 0],
    trees: [66, 28, 80, 22],
  },
};
