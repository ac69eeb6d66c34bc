import { join } from "node:path";
import type { Study } from "../../chart/study.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import type { Painter } from "../../node/picture.js";
import { folderForResult, writeOutput, writeResult } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { fail, note, warn } from "../shared/terminal.js";
import type { RenderJob } from "./options.js";

const MAX_ON_A_SHEET = 1000;
const MAX_NAME_LENGTH = 60;
/** Windows keeps these names for devices, whatever extension follows. */
const RESERVED = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?=\.|$)/i;

export async function writePictures(studies: readonly Study[], job: RenderJob, paint: Painter): Promise<void> {
  const { outDir, output, to } = job;
  if (outDir === undefined) {
    if (studies.length <= MAX_ON_A_SHEET) return writePicture(studies, paint, (bytes) => writeResult(bytes, output));
    return fail(`One picture holds at most ${MAX_ON_A_SHEET} charts, not ${studies.length}. Use --out-dir.`);
  }
  const names = fileNames(studies.map(({ chart }) => chart.id)).map((name) => `${name}.${to}`);
  const folder = folderForResult(outDir, names);
  await withProgress("Drawing", studies.length, async (onProgress) => {
    for (const [index, study] of studies.entries()) {
      await writePicture([study], paint, (bytes) => writeOutput(bytes, join(folder, names[index])));
      onProgress(index + 1);
    }
  });
  note(`Drew ${countOf(studies.length, "chart")} in ${folder}.`);
}

async function writePicture(
  studies: readonly Study[],
  paint: Painter,
  write: (bytes: Uint8Array) => Promise<unknown>,
): Promise<void> {
  try {
    const { bytes, warnings } = await paint(studies);
    for (const warning of warnings) warn(warning);
    await write(bytes);
  } catch (error) {
    if (!(error instanceof SkerryError && error.code === "picture-too-large")) throw error;
    const message = `${error.message} Lower --scale, write a file a chart with --out-dir, or use svg or pdf.`;
    fail(studies.length === 1 ? `${studies[0].chart.id}: ${message}` : message);
  }
}

/** An id may hold anything, but its file must stay in the folder and must not replace another chart's. */
function fileNames(ids: readonly string[]): string[] {
  const taken = new Set<string>();
  return ids.map((id) => {
    const safe = id.normalize("NFC").replace(/[^\p{L}\p{N}._-]+/gu, "-");
    const stem =
      [...safe.replace(/^[.-]+|[.-]+$/g, "").replace(RESERVED, "$&_")].slice(0, MAX_NAME_LENGTH).join("") || "chart";
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
