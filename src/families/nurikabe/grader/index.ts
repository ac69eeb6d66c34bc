import { AREA_FAULTS, AREA_MISTAKES, AREA_TECHNIQUES, SHAPE_TECHNIQUES } from "../../../engines/grader/areas/index.js";
import type { Reasoning } from "../../../engines/grader/reasoning.js";
import { islandOfOne } from "./island-of-one.js";

export const reasoning: Reasoning = {
  techniques: [islandOfOne, ...AREA_TECHNIQUES, ...SHAPE_TECHNIQUES],
  faults: AREA_FAULTS,
  mistakes: AREA_MISTAKES,
  numbersPerIsland: 1,
  landMarksAreNotes: true,
  terms: { sea: "sea", land: "land", pool: "pool" },
};
