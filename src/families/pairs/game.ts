import { print } from "../../messages/en/print.js";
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
      { marks: [".#??", ".#.?", "#???", "?.??"], text: print["print.example.pairs.1"] },
      { marks: [".###", ".#.#", "#?.#", "#.?#"], text: print["print.example.pairs.2"] },
      { marks: [".###", ".#.#", "##.#", "#..#"], text: print["print.example.pairs.3"] },
    ],
  },
};
