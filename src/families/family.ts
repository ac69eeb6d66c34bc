import type { Rules } from "../check/rules.js";
import type { Reasoning } from "../deduce/reasoning.js";
import type { Design } from "../design/design.js";
import type { Placements } from "../independent/placements.js";
import type { FamilyId } from "../model/chart.js";
import type { Exchange } from "../model/exchange.js";
import type { Game } from "../model/game.js";
import type { ChartOptions } from "../model/options.js";
import type { Edits } from "../repair/edits.js";
import type { Encoding } from "../search/encoding.js";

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
