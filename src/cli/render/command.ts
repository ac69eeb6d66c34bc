import { type Command, Option } from "commander";
import { VIEWS } from "../../model/view.js";
import { MAX_PER_PAGE, PAPERS } from "../../render/choices.js";
import {
  inputCommand,
  jobsOption,
  langOption,
  messagesOption,
  outputOption,
  parseOutput,
  positiveNumber,
  timeoutOption,
  wholeNumber,
} from "../shared/options.js";
import type { RenderCommandOptions } from "./options.js";

const EXAMPLES = `
Examples:
  skerry render book.pack.json --to pdf --paper letter --per-page 4 -o book.pdf
  skerry render book.pack.json --book my.book.json --cover cover.pdf -o interior.pdf
  skerry render book.pack.json --to png --out-dir pictures
  skerry render draft.txt --family pairs --to svg --show steps -o steps.svg`;

export function register(program: Command): void {
  const show = "what to draw; an ambiguous chart's solution is two endings (default: chart, or both in a pdf)";
  const paper = new Option(
    "--paper <size>",
    "pdf: the paper, where WxH is as in 6x9 (inches) or 129x198mm (default: a4)",
  )
    .choices([...Object.keys(PAPERS), "WxH"])
    .argParser((text) => text);
  inputCommand(program, "render")
    .description("draw charts as pictures, or print them as a booklet or a book")
    .addOption(new Option("--to <format>", "the kind of file (default: as -o ends)").choices(["svg", "png", "pdf"]))
    .addOption(new Option("--show <view>", show).choices(VIEWS))
    .option("--open", "with --show forced: more clues may follow")
    .addOption(new Option("--out-dir <folder>", "svg, png: write a file a chart, named by its id").conflicts("output"))
    .option("--bare", "svg, png: leave out each chart's title, id and grade")
    .option("--scale <factor>", "png: the size, where 1 is 40 pixels a cell (default: 2)", positiveNumber)
    .option("--book <file>", "pdf: make the book that this file describes")
    .option("--bound", "pdf: make a book's interior, by the rules of print on demand")
    .option("--no-bound", "pdf: make the book for a screen, though its file says that it is bound")
    .option("--cover <file>", "pdf: also write the bound book's cover", parseOutput)
    .option("--cover-template <file>", "pdf: also write a sheet with guides, to draw your own cover over", parseOutput)
    .addOption(paper)
    .option("--per-page <n>", "pdf: charts a page (default: as many as suit their size)", wholeNumber(1, MAX_PER_PAGE))
    .option("--title <text>", "pdf: the title (default: the pack's)")
    .option("--author <text>", "pdf: the author (default: the pack's)")
    .addOption(langOption())
    .addOption(messagesOption())
    .option("--font <file>", "png, pdf: a spare font, for the characters that the others lack")
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(outputOption())
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], options: RenderCommandOptions) => {
      await (await import("./run.js")).runRender(paths, options);
    });
}
