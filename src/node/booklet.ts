import type { Study } from "../chart/study.js";
import type { Pack } from "../model/pack.js";
import { type BookletOptions, layOutBooklet } from "../render/booklet.js";
import { measure, warnOfMissingGlyphs } from "./fonts.js";
import { bookletToPdf } from "./pdf.js";

const UNTITLED = "Island puzzles";

/** `packs` gives the pack that each study's chart came from, if any. */
export async function printBooklet(
  studies: readonly Study[],
  packs: readonly (Pack | undefined)[],
  options: Partial<Omit<BookletOptions, "measure">> & Pick<BookletOptions, "view">,
): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  const isMixed = new Set(packs).size > 1;
  const entries = studies.map((study, index) => ({
    study,
    section: sectionOf(study.chart.shelf, packs[index], isMixed),
  }));
  const onlyPack = isMixed ? undefined : packs[0];
  const onlyChart = studies.length === 1 ? studies[0].chart : undefined;
  const booklet = layOutBooklet(entries, {
    title: options.title ?? onlyPack?.title ?? onlyChart?.title ?? UNTITLED,
    author: options.author ?? onlyPack?.author ?? onlyChart?.author,
    paper: options.paper ?? "a4",
    perPage: options.perPage,
    view: options.view,
    measure,
  });
  return { bytes: await bookletToPdf(booklet), warnings: [...booklet.warnings, ...warnOfMissingGlyphs(booklet.pages)] };
}

function sectionOf(shelf: string | undefined, pack: Pack | undefined, namePack: boolean): string | undefined {
  const shelfTitle = pack?.promises?.shelves?.find(({ id }) => id === shelf)?.title ?? shelf;
  return [namePack && pack?.title, shelfTitle].filter(Boolean).join(": ") || undefined;
}
