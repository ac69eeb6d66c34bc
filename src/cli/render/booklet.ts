import type { Study } from "../../chart/study.js";
import type { Pack } from "../../model/pack.js";
import { measure, warnOfMissingGlyphs } from "../../node/fonts.js";
import { bookletToPdf } from "../../node/pdf.js";
import { layOutBooklet } from "../../render/booklet.js";
import { writeOutput } from "../shared/output.js";
import { warn } from "../shared/terminal.js";
import type { RenderJob } from "./options.js";

const UNTITLED = "Island puzzles";

/** `packs` gives the pack that each study's chart came from, if any. */
export async function writeBooklet(
  studies: readonly Study[],
  packs: readonly (Pack | undefined)[],
  job: RenderJob,
): Promise<void> {
  const isMixed = new Set(packs).size > 1;
  const entries = studies.map((study, index) => ({
    study,
    section: sectionOf(study.chart.shelf, packs[index], isMixed),
  }));
  const onlyPack = isMixed ? undefined : packs[0];
  const onlyChart = studies.length === 1 ? studies[0].chart : undefined;
  const booklet = layOutBooklet(entries, {
    title: job.title ?? onlyPack?.title ?? onlyChart?.title ?? UNTITLED,
    author: job.author ?? onlyPack?.author ?? onlyChart?.author,
    paper: job.paper ?? "a4",
    perPage: job.perPage,
    view: job.show,
    measure,
  });
  for (const warning of [...booklet.warnings, ...warnOfMissingGlyphs(booklet.pages)]) warn(warning);
  await writeOutput(await bookletToPdf(booklet), job.output);
}

function sectionOf(shelf: string | undefined, pack: Pack | undefined, namePack: boolean): string | undefined {
  const shelfTitle = pack?.promises?.shelves?.find(({ id }) => id === shelf)?.title ?? shelf;
  return [namePack && pack?.title, shelfTitle].filter(Boolean).join(": ") || undefined;
}
