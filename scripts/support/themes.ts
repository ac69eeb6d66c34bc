import type { FamilyId, Grade } from "../../src/model/chart.js";
import { sequence } from "../../src/model/numbers.js";
import type { ChartOptions, Symmetry } from "../../src/model/options.js";

export interface Theme {
  readonly name: string;
  readonly family: FamilyId;
  readonly options: Partial<ChartOptions>;
}

const HEART = [
  ". . * . . . . . * . .",
  ". * . . * . * . . * .",
  ". . . . . . . . . . .",
  "* . . . . * . . . . *",
  ". . . . . . . . . . .",
  ". * . . . . . . . * .",
  ". . . . . . . . . . .",
  ". . . * . . . * . . .",
  ". . . . . . . . . . .",
  ". . . . . * . . . . .",
];

const heart = { width: 11, height: 10, layout: HEART, exactLayout: true };

function theme(family: FamilyId, name: string, options: Partial<ChartOptions>): Theme {
  return { family, name, options };
}

function onceEach(first: number, last: number): Partial<ChartOptions> {
  return { numbers: sequence(first, last - first + 1), eachOnce: true };
}

function symmetric(base: Theme, symmetry: Symmetry, grade: Grade): Theme {
  return theme(base.family, `${base.name}, ${symmetry}, ${grade}`, { ...base.options, symmetry, grade });
}

const allLarge = (family: FamilyId): Theme => theme(family, "every island 7 or more", { minIsland: 7 });
const oneVast = (family: FamilyId): Theme => theme(family, "an island of 20 or more", { minLargest: 20 });
const twosAndThrees = theme("pairs", "2s and 3s", { numbers: [2, 3] });
const threeToSeven = theme("sashikabe", "3 to 7 once each", onceEach(3, 7));

/** What setters publish, each for a 10x10 board unless it says otherwise. */
export const THEMES: readonly Theme[] = [
  theme("nurikabe", "all 1s", { numbers: [1] }),
  theme("nurikabe", "all 5s", { numbers: [5] }),
  theme("nurikabe", "all 6s", { numbers: [6] }),
  theme("nurikabe", "symmetric all 4s", { numbers: [4], symmetry: "rotate180" }),
  symmetric(theme("nurikabe", "all 4s", { numbers: [4] }), "rotate180", "hard"),
  theme("nurikabe", "1 to 9 once each", onceEach(1, 9)),
  // Nine clues can have no symmetry on this board.
  symmetric(theme("nurikabe", "2 to 9 once each", onceEach(2, 9)), "rotate180", "hard"),
  allLarge("nurikabe"),
  symmetric(allLarge("nurikabe"), "mirror", "hard"),
  oneVast("nurikabe"),
  symmetric(oneVast("nurikabe"), "rotate180", "medium"),
  theme("nurikabe", "an exact heart on 11x10", heart),
  theme("pairs", "symmetric", { symmetry: "rotate180" }),
  twosAndThrees,
  symmetric(twosAndThrees, "rotate180", "medium"),
  allLarge("pairs"),
  symmetric(allLarge("pairs"), "rotate180", "hard"),
  oneVast("pairs"),
  symmetric(oneVast("pairs"), "rotate180", "hard"),
  threeToSeven,
  symmetric(threeToSeven, "rotate180", "medium"),
  allLarge("sashikabe"),
  symmetric(allLarge("sashikabe"), "rotate180", "hard"),
  theme("sashikabe", "an exact heart on 11x10", heart),
];
