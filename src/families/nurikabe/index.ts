import type { Family } from "../family.js";
import { design } from "./design.js";
import { edits } from "./edits.js";
import { encoding } from "./encoding.js";
import { exchange } from "./exchange.js";
import { game } from "./game.js";
import { placements } from "./placements.js";
import { presets } from "./presets.js";
import { reasoning } from "./reasoning.js";
import { rules } from "./rules.js";

export const nurikabe: Family = {
  id: "nurikabe",
  name: "Nurikabe",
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
