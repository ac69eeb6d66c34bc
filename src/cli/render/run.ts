import { extname, join, resolve } from "node:path";
import { findFlaws } from "../../chart/check.js";
import { TOO_LARGE } from "../../chart/size-limit.js";
import type { Study } from "../../chart/study.js";
import type { Chart } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import { destinationOf } from "../../node/destination.js";
import { checkWritable } from "../../node/files.js";
import { studyCharts } from "../../node/render.js";
import { chartsOf } from "../../node/sources.js";
import { loadCharts } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeResult } from "../shared/output.js";
import { refuseOverwrite } from "../shared/overwrite.js";
import { withProgress } from "../shared/progress.js";
import { fail, warn } from "../shared/terminal.js";
import type { RenderCommandOptions, RenderJob, Target } from "./options.js";

const ONLY_FOR: readonly (readonly [keyof RenderCommandOptions, string, readonly Target[]])[] = [
  ["outDir", "--out-dir", ["svg", "png"]],
  ["bare", "--bare", ["svg", "png"]],
  ["scale", "--scale", ["png"]],
  ["font", "--font", ["png", "pdf"]],
  ["book", "--book", ["pdf"]],
  ["bound", "--bound", ["pdf"]],
  ["cover", "--cover", ["pdf"]],
  ["coverTemplate", "--cover-template", ["pdf"]],
  ["paper", "--paper", ["pdf"]],
  ["perPage", "--per-page", ["pdf"]],
  ["title", "--title", ["pdf"]],
  ["author", "--author", ["pdf"]],
];

export async function runRender(paths: readonly string[], options: RenderCommandOptions): Promise<void> {
  const job = jobOf(options);
  const { inputs } = await loadCharts(paths, options);
  const byInput = inputs.map((input) => chartsOf(input).filter(isDrawable));
  const drawable = byInput.flat();
  if (drawable.length === 0) return fail("There is no chart to draw.");
  if (job.to !== "pdf") {
    refuseOverwrite(
      [job.messages, job.font].filter((file) => file !== undefined),
      job.output,
    );
    const paint = await (await import("../../node/picture.js")).openPainter(job.to, { ...job, view: job.show });
    return (await import("./pictures.js")).writePictures(await study(drawable, job), job, paint);
  }
  const wanted = { cover: job.cover !== undefined, coverTemplate: job.coverTemplate !== undefined };
  const { show, print, reads } = await (await import("../../node/print.js")).openPrinter(
    { ...job, ...wanted },
    job.show,
  );
  for (const file of outputsOf(job)) refuseOverwrite([...inputs.map(({ source }) => source), ...reads], file);
  const packs = byInput.flatMap((charts, index) => charts.map(() => inputs[index].pack));
  const printed = await print(await study(drawable, { ...job, show }), packs);
  for (const warning of printed.warnings) warn(warning);
  for (const refusal of printed.refusals) fail(refusal);
  await writeResult(printed.bytes, job.output);
  if (printed.cover) await writeResult(printed.cover, job.cover);
  if (printed.coverTemplate) await writeResult(printed.coverTemplate, job.coverTemplate);
}

function outputsOf({ output = "-", cover, coverTemplate }: RenderCommandOptions): string[] {
  return [output, cover, coverTemplate].filter((file) => file !== undefined);
}

function jobOf(options: RenderCommandOptions): RenderJob {
  const { output = "-", outDir } = options;
  const to = options.to ?? extname(output).slice(1).toLowerCase();
  if (to !== "svg" && to !== "png" && to !== "pdf") {
    throw new SkerryError("usage", "Say what to make: --to svg, --to png or --to pdf.");
  }
  for (const [key, flag, targets] of ONLY_FOR) {
    if (options[key] === undefined || targets.includes(to)) continue;
    throw new SkerryError("usage", `${flag} is for ${targets.join(" and ")}, not for ${to}.`);
  }
  if (options.open && options.show !== "forced") throw new SkerryError("usage", "--open is for --show forced.");
  const outputs = outputsOf(options);
  if (new Set(outputs.map((file) => file === "-" || destinationOf(resolve(file)))).size < outputs.length) {
    throw new SkerryError("usage", "The interior, the cover and the template each need a file of their own.");
  }
  if (to !== "svg" && outputs.includes("-") && outDir === undefined && process.stdout.isTTY) {
    throw new SkerryError("usage", `A ${to} cannot be shown in a terminal. Name a file with -o.`);
  }
  if (outDir !== undefined) checkWritable(join(outDir, `chart.${to}`));
  return { ...options, to, show: options.show ?? (to === "pdf" ? "both" : "chart") };
}

function isDrawable(chart: Chart): boolean {
  const [flaw] = findFlaws(chart);
  if (flaw) fail(`${chart.id} is left out. ${flaw.message}`);
  return !flaw;
}

async function study(charts: readonly Chart[], { to, show, open, bare, jobs, timeout }: RenderJob): Promise<Study[]> {
  const studies = await withProgress("Solving", charts.length, (onProgress) =>
    studyCharts(charts, to, { show, open, bare, timeoutSeconds: timeout, jobs, onProgress }),
  );
  for (const { chart, status = "unique", warning } of studies) {
    if (warning)
      warn(`${chart.id} ${warning}${status === "undecided" && warning !== TOO_LARGE ? "; raise --timeout" : ""}.`);
    if (status !== "unique") recordOutcome(status === "undecided" ? "undecided" : "failed");
  }
  return studies;
}
