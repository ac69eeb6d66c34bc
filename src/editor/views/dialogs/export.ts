import { createPack, type Pack, stringifyPack } from "../../../index.js";
import { toggle } from "../../../page/ui/controls.js";
import { button, download, fill, h, setEnabled, setText } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { countOf } from "../../../page/words.js";
import { EXPORT_FORMATS, type ExportFormat, hasOtherGrader, isPicture } from "../../logic/files.js";
import { backUp, type PackEditor } from "../../logic/pack-editor.js";
import { fileText, nameOf } from "../../logic/words.js";
import type { Context } from "../context.js";
import { fieldRow, Menu, messageOf, noteItems, openJobDialog } from "./forms.js";

/** A text area takes seconds to lay out a large pack. */
const PREVIEW_LENGTH = 20_000;

const LOCKS_NOTE = "An export has no locks. A backup, from the list of charts, keeps them.";

function save(id: string, format: ExportFormat, text: string): void {
  const { ending, type } = EXPORT_FORMATS[format];
  download(id + ending, type, text);
}

export function downloadBackup(context: Context, editors: readonly PackEditor[] = [context.packEditor]): void {
  const backup = backUp(editors);
  save(`${backup.id}-backup`, "pack", stringifyPack(backup));
  context.refresh();
}

export function openExportDialog(context: Context): void {
  const { packEditor, draftEditor, workers } = context;
  const [whole, backup] = [packEditor.toPack(), packEditor.toBackup()];
  const { chart } = draftEditor.draft;
  const single = createPack({
    id: chart.id,
    title: nameOf(chart),
    author: chart.author ?? whole.author,
    charts: [chart],
  });
  const formats = Object.entries(EXPORT_FORMATS).map(([id, { name }]) => [id as ExportFormat, name] as const);
  const format = new Menu("Format", formats, "pack", () => void update());
  const scope = new Menu(
    "Charts",
    [
      ["all", `All (${whole.charts.length})`],
      ["one", "This one"],
    ],
    "all",
    () => void update(),
  );
  const preview = h("textarea", { readonly: true, rows: 6, wrap: "off", "aria-label": "Result" });
  const notes = h("ul", { class: "notes", "aria-live": "polite" });
  let keepsPromises = true;
  let text = "";
  const promises = toggle("Keep the pack's promises", true, (on) => {
    keepsPromises = on;
    void update();
  });
  let regrades = false;
  const older = whole.charts.filter(hasOtherGrader).length;
  const regrade = toggle(`Regrade ${countOf(older, "chart")} that another version of Skerry graded`, false, (on) => {
    regrades = on;
    void update();
  });
  const fileState = h("p", { class: "file-state", role: "status" }, fileText(packEditor.fileState()));
  const isSingle = (): boolean => scope.value === "one" || isPicture(format.value);
  const chosen = (): Pack => {
    if (isSingle()) return single;
    return keepsPromises ? whole : { ...whole, promises: undefined };
  };
  const copy = button({}, async () => {
    try {
      await navigator.clipboard.writeText(text);
      setText(copy, "Copied");
    } catch {
      fill(notes, ...noteItems(["The browser does not allow copying. Download it instead."]));
    }
  });
  const saveFile = (): void => {
    save(chosen().id, format.value, text);
    // Any other file holds only part of the work.
    if (format.value !== "pack" || isSingle()) return;
    packEditor.noteSaved(backup);
    setText(fileState, fileText(packEditor.fileState()));
    context.refresh();
  };
  const saveButton = button({ class: "button primary" }, saveFile, icon("download"), "Download");
  const show = (result: string, remarks: readonly string[]): void => {
    text = result;
    preview.value = text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
    fill(notes, ...noteItems(remarks));
    setText(copy, "Copy");
    for (const action of [copy, saveButton]) setEnabled(action, text !== "");
  };
  const update = async (): Promise<void> => {
    scope.element.hidden = isPicture(format.value) || whole.charts.length === 1;
    promises.hidden = !whole.promises || format.value !== "pack" || scope.value === "one";
    regrade.hidden = format.value !== "pack" || !chosen().charts.some(hasOtherGrader);
    const hasLocks = (isSingle() ? [draftEditor.draft] : packEditor.drafts()).some(({ locked }) => locked.length > 0);
    show("", ["Checking…"]);
    try {
      const exported = await workers.dialog.run("exportAs", chosen(), format.value, regrades);
      show(exported.text, hasLocks ? [LOCKS_NOTE, ...exported.notes] : exported.notes);
    } catch (error) {
      show("", [messageOf(error)]);
    }
  };
  openJobDialog(
    context,
    "Export",
    fieldRow(format.element, scope.element),
    promises,
    regrade,
    preview,
    notes,
    fileState,
    h("div", { class: "choices" }, copy, saveButton),
  );
  void update();
}
