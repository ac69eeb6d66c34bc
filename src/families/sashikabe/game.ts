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
      {
        marks: ["#???", ".#?.", ".???", ".???"],
        text: "The arrow is the tip of an arm. Its island goes on below it, with wall behind it and beside it.",
      },
      {
        marks: ["#???", ".#?.", ".##?", "...#"],
        text: "That arm uses three of the circle's five cells. The other two go to the right, and the wall closes in.",
      },
      {
        marks: ["##??", ".#?.", ".###", "...#"],
        text: "The wall in the top left corner has one way out, and so has the wall in the bottom right.",
      },
      {
        marks: ["###.", ".#..", ".###", "...#"],
        text: "The plain circle can only send its arms left and up. The cell between them is wall, or the L would be thick.",
      },
    ],
  },
};
