import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Study } from "../../chart/study.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { measure, warnOfMissingGlyphs } from "../../node/fonts.js";
import { factsOf, nameOf } from "../../render/cards.js";
import { drawSheet } from "../../render/sheet.js";
import { sceneToSvg } from "../../render/svg.js";
import { writeOutput } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { fail, note, warn } from "../shared/terminal.js";
import type { RenderJob } from "./options.js";

const MAX_ON_A_SHEET = 1000;
const MAX_NAME_LENGTH = 60;

export async function writePictures(studies: readonly Study[], job: RenderJob): Promise<void> {
  const { outDir, output, to } = job;
  if (outDir === undefined) {
    if (studies.length <= MAX_ON_A_SHEET) return writePicture(studies, output, job);
    return fail(`One picture holds at most ${MAX_ON_A_SHEET} charts, not ${studies.length}. Use --out-dir.`);
  }
  const names = fileNames(studies.map(({ chart }) => chart.id));
  await withProgress("Drawing", studies.length, async (onProgress) => {
    for (const [index, study] of studies.entries()) {
      await writePicture([study], join(outDir, `${names[index]}.${to}`), job);
      onProgress(index + 1);
      await nextTurn();
    }
  });
  note(`Drew ${countOf(studies.length, "chart")} in ${outDir}.`);
}

async function writePicture(studies: readonly Study[], file: string | undefined, job: RenderJob): Promise<void> {
  const scene = drawSheet(studies, { view: job.show, bare: job.bare, measure });
  const [first] = studies;
  const description = studies.length === 1 ? `${nameOf(first)}: ${factsOf(first)}` : countOf(studies.length, "chart");
  const svg = sceneToSvg(scene, description);
  if (job.to === "svg") return writeOutput(svg, file);
  for (const warning of warnOfMissingGlyphs([scene])) warn(warning);
  const { svgToPng } = await import("../../node/png.js");
  try {
    await writeOutput(await svgToPng(svg, scene, job.scale), file);
  } catch (error) {
    if (!(error instanceof SkerryError && error.code === "picture-too-large")) throw error;
    fail(studies.length === 1 ? `${first.chart.id}: ${error.message}` : error.message);
  }
}

/** An id may hold anything, but its file must stay in the folder and must not replace another chart's. */
function fileNames(ids: readonly string[]): string[] {
  const taken = new Set<string>();
  return ids.map((id) => {
    const safe = id.normalize("NFC").replace(/[^\p{L}\p{N}._-]+/gu, "-");
    const stem = [...safe.replace(/^[.-]+|[.-]+$/g, "")].slice(0, MAX_NAME_LENGTH).join("") || "chart";
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
