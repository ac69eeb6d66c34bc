import { AREA_RULES, AREA_TECHNIQUES, SHAPE_TECHNIQUES } from "../../../engines/grader/areas/index.js";
import { ONE_SUBJECT, SEVERAL_SUBJECTS } from "../../../engines/grader/cases/techniques.js";
import type { Reasoning } from "../../../engines/grader/reasoning.js";
import { onlyPartner, partnerElsewhere, partnerless, riverBlockingPair } from "./partners.js";

export const reasoning: Reasoning = {
  ...AREA_RULES,
  techniques: [
    ...AREA_TECHNIQUES,
    onlyPartner,
    partnerElsewhere,
    ...SHAPE_TECHNIQUES,
    riverBlockingPair,
    ...ONE_SUBJECT,
    ...SEVERAL_SUBJECTS,
  ],
  faults: [...AREA_RULES.faults, partnerless],
  growth: { ...AREA_RULES.growth, faults: [...AREA_RULES.growth.faults, partnerless] },
  numbersPerIsland: 2,
  landMarksAreNotes: false,
};
