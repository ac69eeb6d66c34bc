import { print } from "../../messages/en/print.js";
import type { Game } from "../../model/game.js";

export const game: Game = {
  title: "Island Sea",
  tagline: "Let the sea in around the numbers, until each has an island of its own size.",
  goal: "The chart is solved as soon as the sea is right. Dots on land are only your notes.",
  tools: { sea: "Sea", land: "Island", erase: "Erase" },
  pointer: "cycle",
  keys: {
    x: "mark-sea",
    b: "mark-sea",
    ".": "mark-land",
    Backspace: "mark-erase",
    Delete: "mark-erase",
    " ": "apply",
    Enter: "apply",
  },
  timing: "relaxed",
  hintMarks: "one-cell",
  checksWhiteAreas: true,
  levels: [
    { name: "Easy", preset: "island-sea-graded-easy" },
    { name: "Medium", preset: "island-sea-graded-medium" },
    { name: "Hard", preset: "island-sea-graded-hard" },
  ],
  tips: [
    "Begin with the 1s, and with cells that lie between two numbers.",
    "When an island has all its cells, draw the sea around it at once.",
    "Count how far each number can stretch. Whatever lies beyond them all is sea.",
    "Three sea cells in a square make the fourth one land. Then ask which number can get there.",
  ],
  example: {
    rows: ["1 . 3 .", ". . . .", ". . . .", "2 . . ."],
    stages: [
      { marks: [".#.?", "#???", "????", ".???"], text: print["print.example.nurikabe.1"] },
      { marks: [".#.?", "#???", "?#?#", ".?##"], text: print["print.example.nurikabe.2"] },
      { marks: [".#.#", "##.#", "?#.#", ".?##"], text: print["print.example.nurikabe.3"] },
      { marks: [".#.#", "##.#", ".#.#", ".###"], text: print["print.example.nurikabe.4"] },
    ],
  },
};
