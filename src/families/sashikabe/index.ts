import type { Family } from "../family.js";
import { rules } from "./checker.js";
import { exchange } from "./formats.js";
import { reasoning } from "./grader/index.js";
import { encoding } from "./solver.js";

export { game } from "./game.js";
export { design } from "./generator/index.js";
export { lesson } from "./lesson.js";
export { presets } from "./presets.js";
export { edits } from "./repairer.js";
export { placements } from "./second-solver.js";
export { syllabus } from "./syllabus.js";

export const family: Family = { id: "sashikabe", name: "Sashikabe", rules, encoding, reasoning, exchange };
