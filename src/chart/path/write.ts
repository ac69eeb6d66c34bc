import type { Sentence } from "../../messages/format.js";
import { argumentsOf } from "../../messages/validate.js";
import type { Chart, Ending, Puzzle } from "../../model/chart.js";
import { cellsNamedIn, indexOf } from "../../model/grid.js";
import type { Path, PathCase, PathEntry, PathStep } from "../../model/path.js";
import { requireWellFormed } from "../check.js";
import { explainWith, type Step, type StepCase } from "../explain.js";
import { GRADER_VERSION } from "../grade.js";
import { type GradeOptions, solvingContext } from "../trial-context.js";
import { impliedArgs, SUBJECTS } from "./read.js";

/**
 * The sentences that stay true whatever right marks are added. Each counts only what is walled in already, or says that
 * something cannot be, which more marks cannot undo. Any other may count cells or ways that the player has since used.
 */
const LASTING = new Set([
  "island-of-one",
  "finished-island",
  "between-islands",
  "island-exit",
  "avoid-pool",
  "sea-exit",
  "walled-cell",
  "last-cell-diagonal",
  "out-of-reach",
  "unreachable",
  "landlocked",
  "sea-pocket",
  "edge-to-edge",
  "sea-cut",
  "arrow-tip",
  "arrow-step",
  "bend-arm",
  "finished-l",
  "no-branch",
  "clue-clash",
  "l-exit",
  "no-l-fits",
  "search",
]);

function toEntry(
  puzzle: Puzzle,
  { message }: Sentence,
  cells: Step["cells"] = [],
  more: Pick<PathStep & PathCase, "cases" | "fails"> = {},
): PathEntry {
  const [sea, land] = ["sea", "land"].map((wanted) =>
    cells.filter(({ state }) => state === wanted).map((cell) => indexOf(puzzle, cell)),
  );
  const used = Object.entries(message.args).filter(([name]) => argumentsOf(message.key).includes(name));
  const [at, square] = [SUBJECTS, ["square"]].map((names) => {
    const [cell] = cellsNamedIn(used.filter(([name]) => names.includes(name)).map(([, value]) => value));
    return cell && indexOf(puzzle, cell);
  });
  const implied = impliedArgs(puzzle, { key: message.key, at, square, sea, land, ...more });
  const args = used.filter(([name, value]) => implied[name] !== value);
  return {
    key: message.key,
    ...(at !== undefined && { at }),
    ...(square !== undefined && { square }),
    ...(args.length > 0 && { args: Object.fromEntries(args) }),
    ...(sea.length > 0 && { sea }),
    ...(land.length > 0 && { land }),
  };
}

function toPathCase(puzzle: Puzzle, way: StepCase): PathCase {
  const { cells, fails, broken } = way;
  return {
    ...toEntry(puzzle, way, cells, { fails }),
    ...(fails && { fails }),
    ...(broken && { broken: toEntry(puzzle, broken) }),
  };
}

function toPathStep(puzzle: Puzzle, step: Step, isLink = false): PathStep {
  const { technique, message, cells, whatIf } = step;
  const cases = step.cases?.map((way) => toPathCase(puzzle, way));
  const [, stem] = message.key.split(".");
  return {
    ...toEntry(puzzle, step, cells, { cases }),
    ...(technique !== stem && { technique }),
    ...(!isLink && !LASTING.has(stem) && { rewind: true }),
    ...(cases && { cases }),
    ...(whatIf && {
      links: whatIf.steps.map((link) => toPathStep(puzzle, link, true)),
      broken: toEntry(puzzle, whatIf),
    }),
  };
}

/** The path of a puzzle whose only solution is known, or is to be found. No clock shapes it, so it can be proved later. */
export function pathOf(puzzle: Puzzle, options: GradeOptions = {}, solution?: Ending): Path {
  requireWellFormed(puzzle);
  return explainWith(puzzle, solvingContext(puzzle, options, solution)).map((step) => toPathStep(puzzle, step));
}

/** The chart with its solve as data, from which a front end gives hints with no solver. Throws as `gradePuzzle` does. */
export function withHints(chart: Chart, options: GradeOptions = {}): Chart {
  return withPath(chart, pathOf(chart, options));
}

export function withPath<T extends Chart>(chart: T, path: Path): T {
  return { ...chart, pathGrader: GRADER_VERSION, path };
}
