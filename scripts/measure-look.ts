// Has two models try to tell default charts from published ones: one by how they are solved, and one by how they look.
import { Command } from "commander";
import { gradeSolved } from "../src/chart/grade.js";
import { parseSize, wholeNumber } from "../src/cli/shared/options.js";
import { FAMILIES } from "../src/families/registry.js";
import type { Ending, FamilyId, Puzzle, Size } from "../src/model/chart.js";
import { SkerryError } from "../src/model/problem.js";
import { generatePack } from "../src/pack/making/generate-pack.js";
import { tellApart } from "./look/model.js";
import { pictureTraits, type Sample, solveTraits } from "./look/traits.js";
import { readCorpus } from "./support/corpus.js";
import { runScript } from "./support/script.js";

interface Options {
  readonly corpus: string;
  readonly size: Size;
  readonly count: number;
  readonly seed: string;
}

/** The most that a model may score, where there are so many published charts that its score is not mostly noise. */
const BOUND = { area: 0.68, published: 100 };
const TELLS = 4;

function samplesOf(charts: readonly { puzzle: Puzzle; solution?: Ending }[]): Sample[] {
  return charts.flatMap(({ puzzle, solution }) =>
    solution ? [{ puzzle, solution, grading: gradeSolved(puzzle, solution, { timeoutSeconds: Infinity }) }] : [],
  );
}

function measure(family: FamilyId, { corpus, size, count, seed }: Options): boolean {
  const isAlike = ({ width, height }: Size): boolean => width === size.width && height === size.height;
  const theirs = samplesOf(
    readCorpus(corpus, family).filter(({ status, puzzle }) => status === "unique" && isAlike(puzzle)),
  );
  if (theirs.length === 0) return true;
  const { pack, shortfall } = generatePack({ options: { family, ...size }, count, seed });
  if (shortfall) throw new SkerryError("shortfall", shortfall);
  const ours = samplesOf(pack.charts.map((chart) => ({ puzzle: chart, solution: chart.solution })));
  const experts = [ours, theirs].map((side) =>
    Math.round((100 * side.filter(({ grading }) => grading.grade === "expert").length) / side.length),
  );
  console.log(
    `${family}: ${ours.length} generated, of which ${experts[0]}% expert; ${theirs.length} published, of which ${experts[1]}%`,
  );
  return Object.entries({ solve: solveTraits, picture: pictureTraits })
    .map(([name, traitsOf]) => {
      const { area, tells } = tellApart(ours.map(traitsOf), theirs.map(traitsOf));
      const holds = area <= BOUND.area || theirs.length < BOUND.published;
      const told = tells
        .slice(0, TELLS)
        .map((tell) => `${tell.trait} ${tell.ours.toFixed(2)} against ${tell.theirs.toFixed(2)}`);
      console.log(`  by the ${name}: ${area.toFixed(2)}${holds ? "" : ", ABOVE THE BOUND"} (${told.join("; ")})`);
      return holds;
    })
    .every(Boolean);
}

await runScript(
  new Command("npm run measure:look --")
    .requiredOption("--corpus <folder>", "the published charts")
    .option("--size <WxH>", "the board", parseSize, { width: 10, height: 10 })
    .option("--count <n>", "charts a family", wholeNumber(10), 300)
    .option("--seed <text>", "the seed", "look"),
  async (options: Options) => FAMILIES.map(({ id }) => measure(id, options)).every(Boolean),
);
