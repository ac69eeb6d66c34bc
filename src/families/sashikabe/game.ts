import { print } from "../../messages/en/print.js";
import type { Game } from "../../model/game.js";

export const game: Game = {
  title: "Sashikabe",
  tagline: "Every island is an L. Follow the arrows to the bends, and build one wall between them.",
  goal: "The chart is solved when every cell is marked and the rules hold.",
  tools: { sea: "Wall", land: "Island", erase: "Erase" },
  pointer: "paint",
  keys: {
    Enter: "apply",
    " ": "apply",
    b: "pick-sea",
    w: "pick-land",
    e: "pick-erase",
    z: "undo",
    y: "redo",
    r: "restart",
    Escape: "back",
  },
  gamepad: { A: "apply", X: "next-tool", Y: "focus-board", LB: "undo", RB: "redo", B: "back", Start: "settings" },
  timing: "running",
  hintMarks: "whole-step",
  levels: [],
  tips: [
    "An arrow has island ahead of it, and wall on its other three sides.",
    "A circle needs one arm across and one arm up or down. Near an edge there is little choice.",
    "An island never branches and is never two cells thick.",
    "If no clue can break up a 2x2 square of wall, look for an island that has no clue at all.",
  ],
  example: {
    rows: [". . . .", "v . . o", ". . . .", "o5 . . ."],
    stages: [
      { marks: ["#???", ".#?.", ".???", ".???"], text: print["print.example.sashikabe.1"] },
      { marks: ["#???", ".#?.", ".##?", "...#"], text: print["print.example.sashikabe.2"] },
      { marks: ["##??", ".#?.", ".###", "...#"], text: print["print.example.sashikabe.3"] },
      { marks: ["###.", ".#..", ".###", "...#"], text: print["print.example.sashikabe.4"] },
    ],
  },
};
