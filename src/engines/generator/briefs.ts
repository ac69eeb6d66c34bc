import type { Grade } from "../../model/chart.js";
import { type ChartOptions, isGiven, NO_CEILING, type Style } from "../../model/options.js";
import type { Random } from "../../model/random.js";
import type { Design } from "./design.js";
import { isRoomy } from "./frame.js";
import { pinnedCells } from "./layout.js";
import { themeOf } from "./styles.js";

/** Options for one search: the request's, and perhaps aims that were drawn for this chart. */
export interface Brief {
  readonly options: ChartOptions;
  /** Set where a plainer brief follows, so that it is better to give up soon. */
  readonly isTentative: boolean;
}

export interface Commission {
  readonly options: ChartOptions;
  readonly design: Design;
  /** Whether no conflict rules some options out. */
  readonly isSound: (options: ChartOptions) => boolean;
  /** How many charts of this slot have been turned down. */
  readonly retry: number;
}

/** A request that names one of these has a theme of its own, so the mixed style adds none. */
const THEME_OPTIONS = ["symmetry", "numbers", "minIsland", "minLargest", "layout", "ending"] as const;
/** A request that names one of these is given no grade. */
const DIFFICULTY_OPTIONS = ["grade", "technique", "minScore", "maxScore", "minimal", "layout", "ending"] as const;

/** On a larger board, themes and what-ifs take too long to be had unasked. */
const MOST_CELLS_FOR_AIMS = 225;
/** On a smaller board, one expert chart takes as long as a hundred others. */
const LEAST_CELLS_FOR_EXPERT = 80;
/** For each clue of an island, as a share of the cells. */
const PICTURE_SHARE = 0.07;
const THEME_DRAWS = 20;
/** A slot that has repeated so many charts is running out of those that need no concession. */
const STRICT_RETRIES = 4;

/** What to try for one chart, the most ambitious first. The last asks for just what is promised. */
export function* briefsFor(commission: Commission, random: Random): Generator<Brief> {
  const { options, design, isSound, retry } = commission;
  const isOpen = (names: readonly (keyof ChartOptions)[]): boolean =>
    isRoomy(options) &&
    options.width * options.height <= MOST_CELLS_FOR_AIMS &&
    !names.some((name) => isGiven(options[name]));
  const drawn =
    (options.style ?? "mixed") === "mixed" && isOpen(THEME_OPTIONS) ? drawKey(design.habits.styles, random) : undefined;
  const themed = (style?: Style): ChartOptions => withTheme(commission, style ?? options.style, random);
  if (isOpen(DIFFICULTY_OPTIONS)) {
    const graded = { ...themed(drawn), grade: drawGrade(options, design, random) };
    if (isSound(graded)) yield { options: graded, isTentative: true };
  }
  if (themeOf(drawn ?? options.style)) yield { options: themed(drawn), isTentative: true };
  if (isPicture(options, design) && !options.exactLayout) {
    const exact = { ...themed(), exactLayout: true };
    if (isSound(exact)) yield { options: exact, isTentative: true };
  }
  const concessions = concessionsTo(options, design);
  if (concessions && retry < STRICT_RETRIES) yield { options: themed(), isTentative: !options.layout };
  yield { options: { ...themed(), ...concessions }, isTentative: false };
}

/**
 * The options that lift what a style adds by default, where the request itself may rule that out. They are a last
 * resort in the search, and what they lift is not promised.
 */
export function concessionsTo(options: ChartOptions, design: Design): Partial<ChartOptions> | undefined {
  const { ending, minScore, maxWhatIfs = NO_CEILING.maxWhatIfs, maxTechnique = NO_CEILING.maxTechnique } = options;
  const own = design.concessionTo?.(options);
  return ending || minScore !== undefined ? { ...own, maxWhatIfs, maxTechnique } : own;
}

/** The request with a style's options laid over it, or without if they always conflict. */
function withTheme({ options, design, isSound }: Commission, style: Style | undefined, random: Random): ChartOptions {
  const theme = themeOf(style);
  if (!theme) return options;
  const draws = Array.from({ length: THEME_DRAWS }, () => ({ ...options, ...theme.draw(options, design, random) }));
  // A symmetry that the layout already has adds no clue to it.
  const sound = draws.filter(isSound).sort((a, b) => pinnedCells(a).length - pinnedCells(b).length);
  return sound[0] ?? options;
}

/** Whether a layout has so many clues that they might do alone. */
function isPicture(options: ChartOptions, { cluesPerIsland }: Design): boolean {
  return pinnedCells(options).length >= PICTURE_SHARE * cluesPerIsland * options.width * options.height;
}

function drawGrade({ width, height }: ChartOptions, { habits: { grades } }: Design, random: Random): Grade {
  return drawKey(width * height < LEAST_CELLS_FOR_EXPERT ? { ...grades, expert: 0 } : grades, random);
}

function drawKey<Key extends string>(weights: Readonly<Record<Key, number>>, random: Random): Key {
  const keys = Object.keys(weights) as Key[];
  return random.pick(keys.flatMap((key) => new Array<Key>(weights[key]).fill(key)));
}
