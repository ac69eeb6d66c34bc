import type { Game } from "../../model/game.js";

export const game: Game = {
  title: "Pairs Nurikabe",
  tagline: "Find each stone its partner, and keep one river winding between the islands.",
  goal: "The chart is solved when every cell is marked and the rules hold.",
  tools: { sea: "River", land: "Land", erase: "Erase" },
  pointer: "paint",
  keys: { " ": "mark-sea", Enter: "mark-land", x: "mark-erase", z: "undo", Escape: "back" },
  gamepad: {
    A: "mark-sea",
    X: "mark-land",
    Y: "mark-erase",
    LB: "undo",
    B: "back",
    Start: "switch-focus",
    Back: "rules",
  },
  timing: "one-sitting",
  hintMarks: "whole-step",
  levels: [],
  tips: [
    "Stones that touch are always partners.",
    "Two stones can pair only if the path between them, ends included, is no longer than their sum.",
    "Start from the stone with the fewest partners in reach. The nearest is often not the right one.",
    "Before you join two stones, make sure that the river can still get past them.",
  ],
  example: {
    rows: ["1 . . .", "1 . 1 .", ". . . .", ". 3 . ."],
    stages: [
      {
        marks: [".#??", ".#.?", "#???", "?.??"],
        text: "The two 1s that touch make an island of 2. It is full, so the river runs around it.",
      },
      {
        marks: [".###", ".#.#", "#?.#", "#.?#"],
        text: "That leaves the 1 and the 3. Their four cells are just enough to link them, so all else is river.",
      },
      {
        marks: [".###", ".#.#", "##.#", "#..#"],
        text: "Of the two routes, the upper one would strand the river at the bottom left. The island takes the lower.",
      },
    ],
  },
};
