import { extname, join } from "node:path";
import { findFlaws } from "../../chart/check.js";
import { TOO_LARGE } from "../../chart/size-limit.js";
import type { Study } from "../../chart/study.js";
import type { Chart } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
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
  ["book", "--book", ["pdf"]],
  ["bound", "--bound", ["pdf"]],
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
    return (await import("./pictures.js")).writePictures(await study(drawable, job), { ...job, to: job.to });
  }
  const { show, print } = (await import("../../node/print.js")).openPrinter(job, job.show);
  const packs = byInput.flatMap((charts, index) => charts.map(() => inputs[index].pack));
  const { bytes, warnings } = await print(await study(drawable, { ...job, show }), packs);
  for (const warning of warnings) warn(warning);
  await writeResult(bytes, job.output);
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
  if (to !== "svg" && output === "-" && outDir === undefined && process.stdout.isTTY) {
    throw new SkerryError("usage", `A ${to} cannot be shown in a terminal. Name a file with -o.`);
  }
  if (outDir !== undefined) checkWritable(join(outDir, `chart.${to}`));
  if (options.book !== undefined) refuseOverwrite([options.book], options.output);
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
