import type { Lesson } from "../../model/lesson.js";
import { game } from "./game.js";

export const lesson: Lesson = {
  rules: [
    { text: "Every island holds exactly one number, which says how many cells the island has, its own included." },
    { about: "unknown", text: "A question mark is a number that you are not told: its island may be of any size." },
  ],
  examples: [game.example],
};
