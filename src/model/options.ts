import type { Ending, FamilyId, Grade, Size } from "./chart.js";

/** Where clues may stand. `mirror` reflects left to right. */
export const SYMMETRIES = ["rotate180", "rotate90", "mirror"] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

/** A `circle` is bare and a `number` is a circle with a number in it. */
export const CLUE_KINDS = ["circle", "number", "arrow"] as const;

export type ClueKind = (typeof CLUE_KINDS)[number];

export const UNMARKED_CHOICES = ["required", "forbidden"] as const;

/** In a layout, a cell that must get a clue. */
export const SITE_TOKEN = "*";

/** In a layout, a cell that gets no clue. */
export const BARRED_TOKEN = "!";

/** `mixed` draws one of the others for each chart. `plain` has no theme. */
export const STYLES = ["mixed", "symmetric", "few-numbers", "small-islands", "large-islands", "plain"] as const;

export type Style = (typeof STYLES)[number];

/** What one chart must be like. Plain JSON; whatever is left out takes the look of published charts. */
export interface ChartOptions extends Size {
  readonly family: FamilyId;
  /** Left out, it is `mixed`. */
  readonly style?: Style;
  readonly grade?: Grade;
  /** The id of a technique that the grader must need. */
  readonly technique?: string;
  /** The id of the hardest technique that the grader may need. */
  readonly maxTechnique?: string;
  /** How many times the solve may be stuck without a what-if or search. */
  readonly maxWhatIfs?: number;
  /** The ids of the only techniques that the solve may need. */
  readonly techniques?: readonly string[];
  /** How many separate times, at the least, the solve is stuck without the chart's own tier. */
  readonly minKeySteps?: number;
  /** The largest share of the open cells, from 0 to 1, that may be settled before the first of those. */
  readonly firstKeyStep?: number;
  readonly minScore?: number;
  readonly maxScore?: number;
  readonly minIsland?: number;
  readonly maxIsland?: number;
  /** Some island has at least this area. */
  readonly minLargest?: number;
  /** The only numbers that clues may carry. */
  readonly numbers?: readonly number[];
  /** Each of `numbers` is on exactly one clue. */
  readonly eachOnce?: boolean;
  /** The largest share of islands, from 0 to 1, that may have one cell. */
  readonly maxOnesShare?: number;
  readonly symmetry?: Symmetry;
  /** The solution that the chart must have. */
  readonly ending?: Ending;
  /** Rows of text tokens: clues to keep, `*` where a clue must stand, `!` where none may, and `.` where the generator is free. */
  readonly layout?: readonly string[];
  /** There is no clue beyond the layout's. */
  readonly exactLayout?: boolean;
  readonly clueKinds?: readonly ClueKind[];
  /** Whether some island has no clue. */
  readonly unmarked?: (typeof UNMARKED_CHOICES)[number];
  /** No clue can be dropped without losing uniqueness. */
  readonly minimal?: boolean;
  /** Some stone has more than one partner within reach. */
  readonly partnerChoice?: boolean;
  /** The nearest partner within reach of some stone is the wrong one. */
  readonly misleadingPartner?: boolean;
  /** Stones may stand side by side. */
  readonly adjacentStones?: boolean;
}

/** Lifts the default ceilings. The search is the hardest technique of every family. */
export const NO_CEILING = { maxTechnique: "search", maxWhatIfs: Infinity } as const;

/** The options that only some families take. */
export const FAMILY_OPTIONS = [
  "clueKinds",
  "unmarked",
  "minimal",
  "partnerChoice",
  "misleadingPartner",
  "adjacentStones",
] as const;

export type FamilyOption = (typeof FAMILY_OPTIONS)[number];

const SHARED_OPTIONS = [
  "family",
  "width",
  "height",
  "grade",
  "technique",
  "minScore",
  "maxScore",
  "minIsland",
  "maxIsland",
  "maxOnesShare",
  "symmetry",
  "ending",
  "layout",
  "exactLayout",
  "minLargest",
  "numbers",
  "eachOnce",
  "maxTechnique",
  "maxWhatIfs",
  "techniques",
  "minKeySteps",
  "firstKeyStep",
  "style",
] as const;

export function isGiven(option: unknown): boolean {
  return option !== undefined && option !== false;
}

/** Equal for options that ask for the same, whatever the order of their keys and the spacing of their layouts. */
export function optionsKey(options: ChartOptions): string {
  const tidy: ChartOptions = {
    ...options,
    style: options.style ?? "mixed",
    numbers: options.numbers && [...new Set(options.numbers)].sort((a, b) => a - b),
    techniques: options.techniques && [...new Set(options.techniques)].sort(),
    layout: options.layout?.map((row) => row.trim().split(/\s+/).join(" ")),
    clueKinds: options.clueKinds && CLUE_KINDS.filter((kind) => options.clueKinds?.includes(kind)),
  };
  const names = [...SHARED_OPTIONS, ...FAMILY_OPTIONS].filter((name) => isGiven(tidy[name]));
  return JSON.stringify(names.map((name) => [name, tidy[name]]));
}
