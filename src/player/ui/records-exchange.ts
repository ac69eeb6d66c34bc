import { SkerryError } from "../../index.js";
import { button, download, h, setAttributes, setText } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { countOf } from "../../page/words.js";
import type { Catalog } from "../logic/catalog.js";
import { MAX_RECORDS_BYTES, type Merger, mergeRecords, Refusal, recordsText } from "../logic/records-file.js";
import type { Saves } from "../storage/saves.js";

interface Holdings {
  readonly catalog: Catalog;
  readonly saves: Saves;
}

export function saveRecordsButton({ catalog, saves }: Holdings): HTMLElement {
  const save = (): void => download("skerry-records.json", "application/json", recordsText(catalog.entries(), saves));
  return button({}, save, icon("download"), "Save records");
}

function mergerText({ added, elsewhere }: Merger): string {
  if (added === 0) return "No finish in it is new.";
  const aside = elsewhere > 0 ? ` This page lacks the chart for ${elsewhere}, kept for a page that has it.` : "";
  return `Added ${countOf(added, "finish", "finishes")}.${aside}`;
}

async function mergeFile(file: File, { catalog, saves }: Holdings): Promise<{ text: string; isRefused?: true }> {
  try {
    if (file.size > MAX_RECORDS_BYTES) throw new Refusal(`The file is over ${MAX_RECORDS_BYTES / 1e6} MB.`);
    const text = await file.text();
    return { text: `${file.name}: ${mergerText(mergeRecords(text, catalog.entries(), saves))}` };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof SkerryError || error instanceof DOMException)) throw error;
    return { text: `${file.name}: Nothing was merged. ${error.message}`, isRefused: true };
  }
}

/** The buttons that save the records to a file and merge other browsers' files, and what came of a merge. */
export function recordsExchange(holdings: Holdings, onMerged: () => void): HTMLElement {
  const outcome = h("p", { class: "outcome", role: "status" });
  const picker = h("input", { type: "file", accept: ".json,application/json", multiple: true, hidden: true });
  picker.addEventListener("change", async () => {
    const reports = await Promise.all([...(picker.files ?? [])].map((file) => mergeFile(file, holdings)));
    // Or choosing the same file again would be no change.
    picker.value = "";
    setText(outcome, reports.map(({ text }) => text).join("\n"));
    setAttributes(outcome, { "data-refused": reports.some(({ isRefused }) => isRefused) });
    onMerged();
  });
  const merge = button({}, () => picker.click(), icon("upload"), "Merge records");
  return h("div", {}, h("div", { class: "choices" }, saveRecordsButton(holdings), merge, picker), outcome);
}
