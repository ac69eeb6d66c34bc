import { AREA_FAULTS, AREA_MISTAKES, AREA_TECHNIQUES } from "../../deduce/areas/index.js";
import type { Reasoning } from "../../deduce/reasoning.js";
import { partnerless } from "./techniques/partners.js";

export const reasoning: Reasoning = {
  techniques: AREA_TECHNIQUES,
  faults: [...AREA_FAULTS, partnerless],
  mistakes: AREA_MISTAKES,
  numbersPerIsland: 2,
  landMarksAreNotes: false,
};
