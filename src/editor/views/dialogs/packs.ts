import { askFirst, openDialog } from "../../../page/ui/dialog.js";
import { button, h } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { countOf } from "../../../page/words.js";
import { blankPack, newKey, PackEditor } from "../../logic/pack-editor.js";
import { fileText, timeText } from "../../logic/words.js";
import type { Context } from "../context.js";
import { downloadBackup } from "./export.js";
import { fieldRow, idField, textField } from "./forms.js";

function otherPacks(context: Context): HTMLElement[] {
  const { storage, packEditor } = context;
  return storage.packs().flatMap(({ key, pack, opened }) => {
    if (key === packEditor.key) return [];
    const editor = new PackEditor(storage, key, pack);
    const about = h("small", {}, `${countOf(editor.drafts().length, "chart")}, begun ${timeText(opened)}`);
    const file = h("small", {}, fileText(editor.fileState()));
    return button(
      { class: "button listed" },
      () => context.show(key),
      h("span", {}, h("b", {}, pack.title || pack.id), " ", about, " ", file),
    );
  });
}

/** What names the pack, and the others that this browser holds. */
export function openPackDialog(context: Context): void {
  const { storage, packEditor } = context;
  const { id, title, author, description } = packEditor.heading;
  const rename: PackEditor["rename"] = (heading) => {
    packEditor.rename(heading);
    context.refresh();
  };
  const remove = (): void =>
    askFirst(
      "Delete this pack?",
      `Its ${countOf(packEditor.drafts().length, "chart")} will be gone from this browser. ${fileText(packEditor.fileState())}.`,
      "Delete",
      () => {
        packEditor.delete();
        context.show();
      },
    );
  const startBlank = (): void =>
    context.show(PackEditor.start(storage, newKey(), blankPack(context.draftEditor.draft.chart)).key);
  openDialog(
    "This pack",
    "narrow",
    textField("Title", title, (text) => rename({ title: text ?? "" })),
    fieldRow(
      textField("Author", author, (text) => rename({ author: text })),
      idField("Id", id, new Set(), (text) => rename({ id: text })),
    ),
    textField("Description", description, (text) => rename({ description: text })),
    h(
      "div",
      { class: "choices" },
      button({}, () => downloadBackup(context), icon("download"), "Backup"),
      button({}, remove, "Delete"),
    ),
    h("h3", {}, "Other packs in this browser"),
    ...otherPacks(context),
    button({}, startBlank, icon("plus"), "New pack"),
  );
}
