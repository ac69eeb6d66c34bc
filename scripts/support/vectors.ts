// The test vectors of conformance.json. docs/front-ends.md says what each list means.
import {
  type Cell,
  type Chart,
  type ClueFace,
  checkEnding,
  type Ending,
  type FamilyId,
  findMistakes,
  fingerprintOf,
  formatMessage,
  hintFromPath,
  hintStages,
  isSolved,
  type Marks,
  type Puzzle,
  puzzleFromRows,
  type Step,
  solvePuzzle,
  withHints,
} from "../../src/index.js";
import { de } from "../../src/messages/de/index.js";
import { en } from "../../src/messages/en/index.js";
import { ja } from "../../src/messages/ja/index.js";
import { cellAt, groupsOf, indexOf } from "../../src/model/grid.js";
import type { Catalogue, MessageArgs } from "../../src/model/message.js";
import { inReadingOrder, puzzleKey } from "../../src/model/orientation.js";
import { Random } from "../../src/model/random.js";
import { faceOf } from "../../src/model/tokens.js";
import { loadShippedLibrary } from "../../src/node/index.js";
import { inRows, partPlayed } from "./boards.js";

type Solved = Chart & { readonly solution: Ending };

const TOKENS: Record<FamilyId, string> = { nurikabe: "1 2 3 4 ?", pairs: "1 2 3", sashikabe: "o o3 o4 o5 ^ > v < ?" };
const TRIES = 6000;

const indexesOf = (puzzle: Puzzle, cells: readonly Cell[]): number[] => cells.map((cell) => indexOf(puzzle, cell));
const puzzleOf = ({ family, width, height, clues }: Puzzle): Puzzle => ({ family, width, height, clues });

/** The first few items of each kind. An item with no kind is passed over. */
function someOfEach<T>(items: readonly T[], count: number, kindOf: (item: T) => string | undefined): T[] {
  const seen = new Map<string | undefined, number>([[undefined, count]]);
  return items.filter((item) => {
    const kind = kindOf(item);
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return Number(seen.get(kind)) <= count;
  });
}

/** The chart's puzzle, or that with one clue added, changed or taken away. */
function varied(chart: Chart, random: Random): Puzzle {
  if (random.chance(0.5)) return puzzleOf(chart);
  const { row, col } = random.chance(0.5)
    ? random.pick(chart.clues)
    : cellAt(chart, random.below(chart.width * chart.height));
  const face = faceOf(random.pick(TOKENS[chart.family].split(" "))) as ClueFace;
  const others = chart.clues.filter((clue) => clue.row !== row || clue.col !== col);
  return {
    ...puzzleOf(chart),
    clues: [...others, ...(random.chance(0.8) ? [{ row, col, ...face }] : [])].sort(inReadingOrder),
  };
}

function scribbled(chart: Solved, random: Random, marks: string, share: number): Marks {
  const cells = Array.from(chart.solution.join(""), (mark) => (random.chance(share) ? random.pick(marks) : mark));
  return inRows(chart, cells);
}

export function endingVector(puzzle: Puzzle, ending: Ending) {
  const breaks = [...new Set(checkEnding(puzzle, ending).map(({ code }) => code))];
  return { puzzle, ending, valid: breaks.length === 0, breaks };
}

export function boardVector(puzzle: Puzzle, marks: Marks) {
  const mistakes = findMistakes(puzzle, marks).map(({ code, key, cells }) => ({
    code,
    key,
    cells: indexesOf(puzzle, cells),
  }));
  return { puzzle, marks, solved: isSolved(puzzle, marks), mistakes };
}

/** Where two parts of the sea have the most room, either may be the one that is cut off. */
export function hasTiedSea(puzzle: Puzzle, marks: Marks): boolean {
  const clues = new Set(indexesOf(puzzle, puzzle.clues));
  const cells = Array.from(marks.join(""), (mark, at) => (clues.has(at) || mark === "." ? "." : "#"));
  const areas = groupsOf(inRows(puzzle, cells), "#").filter((area) =>
    area.some(({ row, col }) => marks[row][col] === "#"),
  );
  const [first, second] = areas.map(({ length }) => length).sort((a, b) => b - a);
  return second !== undefined && first === second;
}

function detailsOf({ cases = [], whatIf }: Step): string[] {
  if (whatIf) return [...whatIf.steps.flatMap((link) => [link.text, ...detailsOf(link)]), whatIf.text];
  return cases.flatMap(({ text, broken }) => (broken ? [text, broken.text] : [text]));
}

export function hintVector(chart: Chart, marks: Marks, messages: Catalogue) {
  const found = hintFromPath(chart, marks, { messages });
  if (!found) return { chart: chart.id, marks, hint: null };
  const [sea, land] = ["sea", "land"].map((wanted) =>
    indexesOf(
      chart,
      found.cells.filter(({ state }) => state === wanted),
    ),
  );
  const aside = indexesOf(chart, found.aside ?? []);
  const stages = hintStages(chart.family, found, { messages });
  return {
    chart: chart.id,
    marks,
    hint: { key: found.message.key, sea, land, aside, stages, details: detailsOf(found) },
  };
}

export function patternVector(pattern: string, args: MessageArgs) {
  return { pattern, args, text: formatMessage({ key: "pattern", args }, { language: "en", pattern }) };
}

export function fingerprintVector(puzzle: Puzzle) {
  return { puzzle, text: puzzleKey(puzzle), fingerprint: fingerprintOf(puzzle) };
}

const CHOICES = "{n, plural, =0 {} =1 {one, {way, select, up {up {n}} other {not}}} other {{n} more}}, and it's done";
const SHAPES = {
  island: "r1c1",
  islandClue: "4",
  cases: 3,
  failed: 1,
  kept: 2,
  land: "r1c2",
  landCount: 1,
  sea: "r2c2, r3c1",
  seaCount: 2,
};

const PATTERNS: readonly (readonly [string, MessageArgs])[] = [
  ["No arguments.", {}],
  ["{a}{b} and {a}", { a: "r1c1", b: 1200 }],
  ...[{ n: 0 }, { n: 1, way: "up" }, { n: 1, way: "left" }, { n: 12 }].map(
    (args) => [CHOICES, args as MessageArgs] as const,
  ),
  ...[en, de, ja].map((messages) => [messages["nurikabe.sea-sparing-shape"], SHAPES] as const),
];

/** Between them, these have routine steps, cases that fail and what-ifs. */
const HINTED: readonly (readonly [id: string, family: FamilyId, rows: string])[] = [
  ["cove", "nurikabe", "1 . 3 ./. . . ./. . . ./2 . . ."],
  ["strait", "nurikabe", ". 1 . . . ./. . . . . ./. . . . . ./. . . . . 17/. 1 . . . ."],
  ["stones", "pairs", "1 . . ./1 . 1 ./. . . ./. 3 . ."],
  ["ford", "pairs", "1 2 . . . ./. . . . . ./. . . . 2 ./. . . . . ./. . . . 6 ."],
  ["elbows", "sashikabe", ". . . ./v . . o/. . . ./o5 . . ."],
  [
    "ramparts",
    "sashikabe",
    ". . . . . . . ./o4 . . . o . < ./. . . . . . . ./. . . . . . . ./. . . . . . . ./. . . . . . o4 </. . ^ . ^ . . .",
  ],
];

export function chartsToHint(): Solved[] {
  return HINTED.map(([id, family, rows]) => {
    const puzzle = puzzleFromRows(family, rows.split("/"));
    return { ...withHints({ id, ...puzzle }), solution: solvePuzzle(puzzle).solutions[0] };
  });
}

export function makeVectors() {
  const random = new Random("conformance");
  const areaOf = ({ width, height }: Chart): number => width * height;
  const shipped = loadShippedLibrary().flatMap(({ charts }) => charts) as Solved[];
  // By id, which no regrading changes.
  const smallestFirst = shipped.toSorted((a, b) => areaOf(a) - areaOf(b) || (a.id < b.id ? -1 : 1));
  const plain = someOfEach(smallestFirst, 5, ({ family }) => family);
  const tries = <T>(make: (chart: Solved) => T): T[] => Array.from({ length: TRIES }, () => make(random.pick(plain)));
  const endings = tries((chart) =>
    endingVector(varied(chart, random), scribbled(chart, random, "#.", random.pick([0, 0.1]))),
  );
  const boards = tries((chart) =>
    boardVector(varied(chart, random), scribbled(chart, random, "#.???", random.pick([0, 0.05, 0.3, 0.9]))),
  );
  const charts = chartsToHint();
  const hints = charts.flatMap((chart) => [
    ...(chart.path ?? []).map((_, steps) => hintVector(chart, partPlayed(chart, random, 0, steps), en)),
    ...[1, 1, 3].map((slips) => hintVector(chart, partPlayed(chart, random, slips), en)),
    hintVector(chart, chart.solution, en),
  ]);
  const words = JSON.stringify(charts);
  const isUsed = (key: string): boolean => {
    const technique = /^\w+\.(?:name|about)\.(.*)/.exec(key)?.[1];
    return /^language$|^hint\.|\.correction$/.test(key) || words.includes(technique ?? `"${key}"`);
  };
  const odd = [
    puzzleFromRows("nurikabe", [". ."]),
    puzzleFromRows("nurikabe", ["? . . . . . . . . . 12", ". . . . . . . . . . 1"]),
    puzzleFromRows("sashikabe", ["o . > ?", "v . . <", "o12 ^ . ."]),
  ];
  const unordered = odd.map((puzzle) => ({ ...puzzle, clues: puzzle.clues.toReversed() }));
  return {
    fingerprints: [...someOfEach(plain, 1, ({ family }) => family).map(puzzleOf), ...unordered].map(fingerprintVector),
    endings: [
      ...someOfEach(endings, 3, ({ puzzle, breaks }) => (breaks.length > 1 ? undefined : `${puzzle.family} ${breaks}`)),
      ...["nurikabe", "sashikabe"].map((family) =>
        endingVector(puzzleFromRows(family as FamilyId, ["? .", ". ."]), ["..", ".."]),
      ),
    ],
    boards: someOfEach(boards, 4, ({ puzzle, marks, solved, mistakes }) => {
      const keys = [...new Set(mistakes.map(({ key }) => key))];
      if (hasTiedSea(puzzle, marks)) return undefined;
      return `${puzzle.family} ${keys.length > 1 ? "several" : (keys[0] ?? [solved, marks.join("").includes("?")])}`;
    }),
    patterns: PATTERNS.map(([pattern, args]) => patternVector(pattern, args)),
    charts,
    messages: Object.fromEntries(Object.entries(en).filter(([key]) => isUsed(key))),
    hints: someOfEach(
      hints,
      2,
      ({ chart, hint }) => `${chart} ${hint?.key} ${hint?.aside.length === 0} ${hint?.sea.length === 0}`,
    ),
  };
}
