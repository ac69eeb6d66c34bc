import type { Lesson } from "../../model/lesson.js";
import { game } from "./game.js";

export const lesson: Lesson = {
  examples: [{ name: "pairs", ...game.example }],
};
