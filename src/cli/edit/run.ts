import { createHash } from "node:crypto";
import { type EmbeddedPack, requireRoomFor } from "../../editor/data/draft.js";
import { splitBackup } from "../../editor/storage/documents.js";
import { chartsFitForPack } from "../../formats/write.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import type { InputOptions } from "../../node/inputs.js";
import { pageHtml } from "../../node/page.js";
import { chartsOf } from "../../node/sources.js";
import { withDistinctIds } from "../../pack/merge.js";
import { createPack } from "../../pack/pack.js";
import { loadCharts } from "../shared/load.js";
import { writeResult } from "../shared/output.js";
import { refuseBuiltPack } from "../shared/overwrite.js";
import { fail, note, warn } from "../shared/terminal.js";

export interface EditOptions extends InputOptions {
  readonly output?: string;
}

/** Each pack stays as it is, and all of the other charts make one more. */
async function loadPacks(paths: readonly string[], options: EditOptions): Promise<Pack[]> {
  if (paths.length === 0) return [];
  const { inputs } = await loadCharts(paths, options);
  const packs = inputs.flatMap((input) => (input.pack ? splitBackup({ ...input.pack, charts: chartsOf(input) }) : []));
  const loose = inputs.filter(({ pack }) => !pack).flatMap(chartsOf);
  for (const charts of [loose, ...packs.map((pack) => pack.charts)]) requireRoomFor(charts.length);
  const charts = withDistinctIds(chartsFitForPack(loose, { onRefused: ({ message }) => fail(message) }), warn);
  return [...packs, createPack({ id: "drafts", title: "Drafts", charts })].filter((pack) => pack.charts.length > 0);
}

function handOver(pack: Pack): EmbeddedPack {
  return { key: createHash("sha256").update(JSON.stringify(pack)).digest("hex").slice(0, 12), pack };
}

export async function runEdit(paths: readonly string[], options: EditOptions): Promise<void> {
  if (options.output === undefined && process.stdout.isTTY) {
    throw new SkerryError("no-output", "Name the page's file, as in -o edit.html.");
  }
  refuseBuiltPack(options.output);
  const packs = await loadPacks(paths, options);
  const file = await writeResult(await pageHtml("editor", packs.map(handOver)), options.output);
  if (file === "-") return;
  const count = packs.flatMap(({ charts }) => charts).length;
  note(`Wrote the editor${count > 0 ? ` with ${countOf(count, "chart")}` : ""} to ${file}. Open it in a browser.`);
}
