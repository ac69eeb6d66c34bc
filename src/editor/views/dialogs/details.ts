import { askFirst, openDialog } from "../../../page/ui/dialog.js";
import { button, fill, h } from "../../../page/ui/dom.js";
import { nameOf } from "../../logic/words.js";
import type { Context } from "../context.js";
import { faultLine, fieldRow, idField, messageOf, textField } from "./forms.js";

/** What names the chart, and its place in the pack. */
export function openDetailsDialog(context: Context): void {
  const { packEditor, draftEditor } = context;
  const { key, chart } = draftEditor.draft;
  const otherIds = new Set(packEditor.drafts().flatMap((draft) => (draft.key === key ? [] : draft.chart.id)));
  const place = h("span", { role: "status" });
  const fault = faultLine();
  const showPlace = (): void => {
    const keys = packEditor.drafts().map((draft) => draft.key);
    fill(place, `Chart ${keys.indexOf(key) + 1} of ${keys.length}`);
  };
  const move = (by: 1 | -1): void => {
    packEditor.move(key, by);
    context.refresh();
    showPlace();
  };
  const duplicate = (): void => {
    try {
      context.show(packEditor.key, packEditor.add([draftEditor.draft])[0].key);
    } catch (error) {
      fill(fault, messageOf(error));
    }
  };
  const remove = (): void =>
    askFirst(`Delete ${nameOf(draftEditor.draft.chart)}?`, "Undo cannot bring it back.", "Delete", () => {
      packEditor.remove(key);
      context.show(packEditor.key);
    });
  showPlace();
  const dialog = openDialog(
    "This chart",
    "narrow",
    textField("Title", chart.title, (title) => draftEditor.rename({ title })),
    textField("Author", chart.author, (author) => draftEditor.rename({ author })),
    fieldRow(
      idField("Id", chart.id, otherIds, (id) => draftEditor.rename({ id })),
      textField("Shelf", chart.shelf, (shelf) => draftEditor.rename({ shelf })),
    ),
    h(
      "div",
      { class: "choices place" },
      place,
      button({}, () => move(-1), "Earlier"),
      button({}, () => move(1), "Later"),
    ),
    fault,
    h("div", { class: "choices" }, button({}, duplicate, "Duplicate"), button({}, remove, "Delete")),
  );
  dialog.querySelector("input")?.focus();
}
