import { type Answer, answerOf, type HintJob } from "../../chart/answer.js";
import { familyOf } from "../../families/registry.js";
import { isBlankOrComment } from "../../formats/lines.js";
import type { Marks } from "../../model/chart.js";
import type { Catalogue } from "../../model/message.js";
import { SkerryError } from "../../model/problem.js";
import { runBatch, runParcel } from "../../node/batch.js";
import { type InputOptions, STANDARD_INPUT_NAME } from "../../node/inputs.js";
import { type CatalogueChoice, loadMessages } from "../../node/messages.js";
import { withAdvice } from "../shared/advice.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeOutput } from "../shared/output.js";
import { warn } from "../shared/terminal.js";
import { linesFrom, type Request, readRequest } from "./stream.js";

export interface HintOptions extends InputOptions, CatalogueChoice {
  readonly timeout: number;
  readonly jobs?: number;
}

export async function runHint(paths: readonly string[], options: HintOptions): Promise<void> {
  const isStream = paths.includes("-");
  if (isStream && (paths.length > 1 || options.chart !== undefined)) {
    throw new SkerryError(
      "conflicting-options",
      "- answers every line, so it goes with no other input and no --chart.",
    );
  }
  const messages = await loadMessages(options);
  await (isStream ? answerStream(options, messages) : answerFiles(paths, options, messages));
}

async function answerStream(options: HintOptions, messages: Catalogue): Promise<void> {
  const family = options.family === undefined ? undefined : familyOf(options.family).id;
  let hasNoReader = false;
  process.stdout.once("error", () => (hasNoReader = true));
  for await (const line of linesFrom(process.stdin.setEncoding("utf8"))) {
    if (isBlankOrComment(line)) continue;
    const request = readRequest(line, { ...options, family, source: STANDARD_INPUT_NAME });
    for (const warning of request.warnings ?? []) warn(withAdvice(warning));
    const job = jobOf(request, options);
    const [found] = "error" in job ? [job] : await runParcel("hint", [job], { jobs: 1 });
    await writeOutput(lineOf(request, "error" in job ? job : answerOf(job.puzzle.family, found, messages)));
    if (hasNoReader) return;
  }
}

async function answerFiles(paths: readonly string[], options: HintOptions, messages: Catalogue): Promise<void> {
  const { inputs } = await loadInputs(paths, options);
  const entries = inputs.flatMap((input) => input.entries);
  const requests = entries.map((entry) => ({
    id: JSON.stringify("chart" in entry ? entry.chart.id : entry.id),
    entry,
  }));
  const jobs = requests.map((request) => jobOf(request, options));
  const sound = jobs.filter((job) => "puzzle" in job);
  const found = await runBatch("hint", sound, { jobs: options.jobs });
  let next = 0;
  const answers = jobs.map((job) => ("error" in job ? job : answerOf(job.puzzle.family, found[next++], messages)));
  await writeOutput(answers.map((answer, index) => lineOf(requests[index], answer)));
}

function jobOf({ entry }: Request, { timeout }: HintOptions): HintJob | Extract<Answer, { error: unknown }> {
  if ("error" in entry) return { error: { code: entry.error.code, message: entry.error.message } };
  const { chart, marks } = entry;
  if (!Array.isArray(marks)) {
    const message = '"marks" must be a list of strings, one a row: "#" for sea, "." for land and "?" for unmarked.';
    return { error: { code: "bad-marks", message } };
  }
  // Rows of clues have spaces between their cells, so people write marks that way too.
  const rows = marks.map((row) => (typeof row === "string" ? row.replace(/\s/g, "") : row));
  return { puzzle: chart, marks: rows as Marks, timeoutSeconds: timeout };
}

function lineOf({ id }: Request, answer: Answer): string {
  if ("error" in answer) recordOutcome(answer.error.code === "timeout" ? "undecided" : "failed");
  return `{"id":${id},${JSON.stringify(answer).slice(1)}\n`;
}
