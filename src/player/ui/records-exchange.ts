import { askToKeepStorage } from "../../page/store.js";
import { button, download, h, setAttributes, setText } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import type { Catalog } from "../logic/catalog.js";
import { MAX_RECORDS_BYTES, mergeRecords, mergerText, Refusal, recordsText } from "../logic/records-file.js";
import type { Saves } from "../storage/saves.js";

interface Holdings {
  readonly catalog: Catalog;
  readonly saves: Saves;
}

export function saveRecordsButton({ catalog, saves }: Holdings): HTMLElement {
  const save = (): void => download("skerry-records.json", "application/json", recordsText(catalog, saves));
  return button({}, save, icon("download"), "Save records");
}

/** Unlike `file.text()`, this heeds a UTF-16 byte order mark. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
  });
}

async function mergeFile(file: File, { catalog, saves }: Holdings): Promise<{ text: string; isFault: boolean }> {
  try {
    if (file.size > MAX_RECORDS_BYTES) throw new Refusal(`The file is over ${MAX_RECORDS_BYTES / 1e6} MB.`);
    const text = await textOf(file);
    const merger = mergeRecords(text, catalog, saves);
    void askToKeepStorage();
    return { text: `${file.name}: ${mergerText(merger)}`, isFault: merger.isUnsaved };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    return { text: `${file.name}: Nothing was merged. ${error.message}`, isFault: true };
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
    setAttributes(outcome, { "data-fault": reports.some(({ isFault }) => isFault) });
    onMerged();
  });
  const merge = button({}, () => picker.click(), icon("upload"), "Merge records");
  return h("div", {}, h("div", { class: "choices" }, saveRecordsButton(holdings), merge, picker), outcome);
}
