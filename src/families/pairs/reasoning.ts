import { AREA_FAULTS, AREA_MISTAKES, AREA_TECHNIQUES, SHAPE_TECHNIQUES } from "../../deduce/areas/index.js";
import type { Reasoning } from "../../deduce/reasoning.js";
import { onlyPartner } from "./techniques/only-partner.js";
import { partnerElsewhere } from "./techniques/partner-elsewhere.js";
import { partnerless } from "./techniques/partners.js";
import { riverBlockingPair } from "./techniques/river-blocking-pair.js";

export const reasoning: Reasoning = {
  techniques: [...AREA_TECHNIQUES, onlyPartner, partnerElsewhere, ...SHAPE_TECHNIQUES, riverBlockingPair],
  faults: [...AREA_FAULTS, partnerless],
  mistakes: AREA_MISTAKES,
  numbersPerIsland: 2,
  landMarksAreNotes: false,
};
