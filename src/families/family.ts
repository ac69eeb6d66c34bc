import type { Rules } from "../engines/checker/rules.js";
import type { Reasoning } from "../engines/grader/reasoning.js";
import type { Encoding } from "../engines/solver/encoding.js";
import type { FamilyId } from "../model/chart.js";
import type { Exchange } from "../model/exchange.js";

/** The parts of a family that most jobs need; the registry gives the rest. No part leans on another. */
export interface Family {
  readonly id: FamilyId;
  readonly name: string;
  /** For the checker. */
  readonly rules: Rules;
  /** For the solver. */
  readonly encoding: Encoding;
  /** For the grader, hints and mistakes. */
  readonly reasoning: Reasoning;
  /** For other tools' formats. */
  readonly exchange: Exchange;
}
