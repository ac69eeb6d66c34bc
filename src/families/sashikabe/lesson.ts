import type { Lesson } from "../../model/lesson.js";
import { game } from "./game.js";

export const lesson: Lesson = {
  examples: [
    { name: "sashikabe", ...game.example },
    {
      name: "arrows",
      rows: [". > . .", ". . . .", ". v . ^", ". . . ."],
      stages: [
        { marks: ["#..?", "?#?.", "#.#.", "?.?#"] },
        { marks: ["#..?", "##?.", "#.#.", "?.##"] },
        { marks: ["#..?", "###.", "#.#.", "..##"] },
        { marks: ["#...", "###.", "#.#.", "..##"] },
      ],
    },
    {
      name: "numbers",
      rows: [". . . .", ". . . o3", ". . . .", "o4 . . ."],
      stages: [
        { marks: ["????", "??..", ".???", "..??"] },
        { marks: ["??#?", "?#..", ".##?", "..??"] },
        { marks: ["###?", ".#..", ".##?", "..#?"] },
        { marks: ["####", ".#..", ".##.", "..##"] },
      ],
    },
  ],
};
