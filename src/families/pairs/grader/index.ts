import { AREA_FAULTS, AREA_MISTAKES, AREA_TECHNIQUES, SHAPE_TECHNIQUES } from "../../../engines/grader/areas/index.js";
import type { Reasoning } from "../../../engines/grader/reasoning.js";
import { onlyPartner } from "./only-partner.js";
import { partnerElsewhere } from "./partner-elsewhere.js";
import { partnerless } from "./partners.js";
import { riverBlockingPair } from "./river-blocking-pair.js";

export const reasoning: Reasoning = {
  techniques: [...AREA_TECHNIQUES, onlyPartner, partnerElsewhere, ...SHAPE_TECHNIQUES, riverBlockingPair],
  faults: [...AREA_FAULTS, partnerless],
  mistakes: AREA_MISTAKES,
  numbersPerIsland: 2,
  landMarksAreNotes: false,
  terms: { sea: "river", land: "land", pool: "pool" },
};
