import { type Command, InvalidArgumentError, Option } from "commander";
import { GRADES, MAX_SIDE } from "../../model/chart.js";
import { sequence } from "../../model/numbers.js";
import { CLUE_KINDS, type ClueKind, STYLES, SYMMETRIES, UNMARKED_CHOICES } from "../../model/options.js";
import { MAX_COUNT } from "../../model/pack.js";
import {
  digitsOption,
  jobsOption,
  outputOption,
  parseSize,
  positiveNumber,
  shardOption,
  wholeNumber,
} from "../shared/options.js";
import type { GenerateCommandOptions } from "./run.js";

const EXAMPLES = `
Examples:
  skerry generate nurikabe --size 10x10 --count 20 --grade medium -o weekly.pack.json
  skerry generate --preset island-sea-easy --count 30 --seed spring
  skerry generate nurikabe --size 10x10 --numbers 1-9 --each-once
  skerry generate nurikabe --layout heart.txt --exact-layout`;

export function register(program: Command): void {
  program
    .command("generate")
    .description("make a pack of charts, each with exactly one solution")
    .argument("[family]", "the family, unless --preset gives it")
    .option("--size <wxh>", "the board, such as 10x8, unless --preset, --ending or --layout gives it", parseSize)
    .option("-n, --count <n>", "how many charts", wholeNumber(1, MAX_COUNT), 1)
    .option("--seed <text>", "the same seed and options give the same pack (default: chosen and recorded)")
    .option("--preset <name>", "the options of a library shelf, such as island-sea-easy; other options override it")
    .option("--exclude <pack>", "leave out the charts of this pack; may be repeated", collect)
    .option("--timeout <seconds>", "stop the whole run then, and keep the charts found", positiveNumber)
    .addOption(shardOption())
    .addOption(jobsOption())
    .addOption(outputOption("write to this file; of packs, only one that this version generated is replaced"))
    .optionsGroup("Difficulty:")
    .addOption(new Option("--grade <grade>", "the grade of every chart").choices(GRADES))
    .option("--min-score <score>", "the lowest score", parseScore)
    .option("--max-score <score>", "the highest score", parseScore)
    .option("--technique <id>", "a technique that every chart needs")
    .option("--max-technique <id>", "the hardest technique that a chart may need (default: all but search)")
    .option(
      "--max-what-ifs <n>",
      "how many what-ifs a chart may need (default: 2 if hard, 4 if expert)",
      wholeNumber(0),
    )
    .option("--techniques <list>", "the only techniques that a chart may need, with commas between them", parseList)
    .option(
      "--min-key-steps <n>",
      "how often, at least, the solve is stuck without the chart's own tier",
      wholeNumber(0),
    )
    .option(
      "--first-key-step <share>",
      "the most cells that may fall before the first of those, as 0.4 or 40%",
      parseShare,
    )
    .optionsGroup("Look:")
    .addOption(new Option("--style <name>", "mixed by default; plain has no theme").choices(STYLES))
    .option("--numbers <list>", "the only numbers that clues may carry, such as 5 or 2,3 or 1-9", parseNumbers)
    .option("--each-once", "each of those numbers exactly once")
    .option("--min-island <cells>", "the smallest island", wholeNumber(1))
    .option("--max-island <cells>", "the largest island", wholeNumber(1))
    .option("--min-largest <cells>", "some island has at least this many cells", wholeNumber(1))
    .option("--max-ones-share <share>", "how many of a chart's islands may have one cell, as 0.2 or 20%", parseShare)
    .addOption(new Option("--symmetry <kind>", "a symmetry of the clues' positions").choices(SYMMETRIES))
    .option("--ending <file>", "a drawn ending, # for sea and . for land, to find clues for")
    .option("--layout <file>", "a grid of clues to keep, with * where a clue must stand and ! where none may")
    .option("--exact-layout", "add no clue to the layout's")
    .addOption(digitsOption())
    .optionsGroup("For the families that have them:")
    .option("--clue-kinds <list>", `the kinds of clue allowed, from ${CLUE_KINDS.join(",")}`, parseClueKinds)
    .addOption(new Option("--unmarked <rule>", "islands with no clue").choices(UNMARKED_CHOICES))
    .option("--minimal", "no clue can be dropped")
    .option("--partner-choice", "some stone has more than one partner within reach")
    .option("--misleading-partner", "some stone's nearest partner is the wrong one")
    .option("--adjacent-stones", "stones may stand side by side")
    .optionsGroup("The pack's heading:")
    .option("--id <id>", "the pack's id, which begins each chart's id (default: FAMILY-WxH)")
    .option("--title <text>", "the pack's title")
    .option("--author <name>", "the pack's author")
    .addHelpText("after", EXAMPLES)
    .action(async (family: GenerateCommandOptions["family"], options: GenerateCommandOptions) => {
      await (await import("./run.js")).runGenerate({ ...options, family });
    });
}

function collect(path: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path];
}

function parseList(text: string): string[] {
  return text.split(/[\s,]+/).filter((id) => id !== "");
}

function parseScore(text: string): number {
  if (/^\d{1,9}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number of at least 0.");
}

function parseNumbers(text: string): number[] {
  const most = MAX_SIDE * MAX_SIDE;
  return text
    .trim()
    .replace(/\s*(?:[-–]|\.\.)\s*/g, "-")
    .split(/[\s,]+/)
    .flatMap((part) => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
      const [from, to] = [Number(first), Number(last)];
      if (from >= 1 && from <= to && to <= most) return sequence(from, to - from + 1);
      throw new InvalidArgumentError(
        `It must be numbers from 1 to ${most}, or rising ranges of them, as in 5 or 2,3 or 1-9.`,
      );
    });
}

function parseShare(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  const share = Number(digits) / (percent ? 100 : 1);
  if (share <= 1) return share;
  throw new InvalidArgumentError("It must be from 0 to 1, or from 0% to 100%.");
}

function parseClueKinds(text: string): ClueKind[] {
  const names = new Set(text.split(",").map((name) => name.trim().replace(/s$/, "")));
  const kinds = CLUE_KINDS.filter((kind) => names.has(kind));
  if (kinds.length === names.size) return kinds;
  throw new InvalidArgumentError(`It must be some of ${CLUE_KINDS.join(", ")}, with commas between them.`);
}
