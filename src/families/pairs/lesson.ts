import type { Lesson } from "../../model/lesson.js";
import { game } from "./game.js";

export const lesson: Lesson = {
  rules: [
    {
      text: "Every island holds exactly two numbers, called stones. Their sum says how many cells the island has, their own included: a 1 and a 2 make an island of three cells.",
    },
    { text: "You must find which stones belong together. They may be side by side, or far apart." },
  ],
  examples: [game.example],
};
