import type { Rules } from "../engines/checker/rules.js";
import type { Design } from "../engines/generator/design.js";
import type { Reasoning } from "../engines/grader/reasoning.js";
import type { Edits } from "../engines/repairer/edits.js";
import type { Placements } from "../engines/second-solver/placements.js";
import type { Encoding } from "../engines/solver/encoding.js";
import type { FamilyId } from "../model/chart.js";
import type { Exchange } from "../model/exchange.js";
import type { Game } from "../model/game.js";
import type { ChartOptions } from "../model/options.js";

/** All that shared code knows of a family. Each part serves one job and leans on none of the others. */
export interface Family {
  readonly id: FamilyId;
  readonly name: string;
  /** For the checker. */
  readonly rules: Rules;
  /** For the solver. */
  readonly encoding: Encoding;
  /** For the second solver and for exhaustive enumeration. */
  readonly placements: Placements;
  /** For the grader, hints and mistakes. */
  readonly reasoning: Reasoning;
  /** For the generator. */
  readonly design: Design;
  /** For repair. */
  readonly edits: Edits;
  /** For other tools' formats. */
  readonly exchange: Exchange;
  /** For the playable page. */
  readonly game: Game;
  /** The options of the family's shelves in the shipped library, by name. */
  readonly presets: Readonly<Record<string, ChartOptions>>;
}
