import type { Lesson } from "../../model/lesson.js";
import { game } from "./game.js";

export const lesson: Lesson = {
  examples: [
    game.example,
    {
      rows: [". > . .", ". . . .", ". v . ^", ". . . ."],
      stages: [
        {
          marks: ["#..?", "?#?.", "#.#.", "?.?#"],
          text: "Each arrow is the tip of an arm. The cell ahead of it is land, and its other neighbours are wall.",
        },
        {
          marks: ["#..?", "##?.", "#.#.", "?.##"],
          text: "The wall in the top left corner has one way out, and so has the wall in the bottom right.",
        },
        {
          marks: ["#..?", "###.", "#.#.", "..##"],
          text: "The two pieces of wall can meet in only one cell. The lower island can only bend to the left.",
        },
        {
          marks: ["#...", "###.", "#.#.", "..##"],
          text: "The other two arms can only grow into the corner, where they make one L.",
        },
      ],
    },
    {
      rows: [". . . .", ". . . o3", ". . . .", "o4 . . ."],
      stages: [
        {
          marks: ["????", "??..", ".???", "..??"],
          text: "Each circle is a bend. The 4 can only send its arms up and right, and one arm of the 3 must go left.",
        },
        {
          marks: ["??#?", "?#..", ".##?", "..??"],
          text: "An L is one cell wide, and an L of 3 has arms of one cell. That puts wall beside both islands.",
        },
        {
          marks: ["###?", ".#..", ".##?", "..#?"],
          text: "No L can cover the first two cells of the top row. To stop a pool there, the 4 takes its last cell upward.",
        },
        {
          marks: ["####", ".#..", ".##.", "..##"],
          text: "No L can cover the bottom right corner either. To stop a pool there, the 3 bends downward.",
        },
      ],
    },
  ],
};
