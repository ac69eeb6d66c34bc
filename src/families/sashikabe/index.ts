import type { Family } from "../family.js";
import { rules } from "./checker.js";
import { exchange } from "./formats.js";
import { game } from "./game.js";
import { design } from "./generator/index.js";
import { reasoning } from "./grader/index.js";
import { presets } from "./presets.js";
import { edits } from "./repairer.js";
import { placements } from "./second-solver.js";
import { encoding } from "./solver.js";

export const sashikabe: Family = {
  id: "sashikabe",
  name: "Sashikabe",
  rules,
  encoding,
  placements,
  reasoning,
  design,
  edits,
  exchange,
  game,
  presets,
};
