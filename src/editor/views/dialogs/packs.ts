import { askFirst, openDialog } from "../../../page/ui/dialog.js";
import { button, h } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { countOf } from "../../../page/words.js";
import { type Binder, blankPack } from "../../logic/binder.js";
import type { Context } from "../context.js";
import { fieldRow, idField, textField } from "../fields.js";
import { downloadBackup } from "./export.js";

function otherPacks(context: Context): HTMLElement[] {
  const { workshop, binder } = context;
  return workshop.packs().flatMap(({ key, pack, opened }) => {
    if (key === binder.key) return [];
    const when = new Date(opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const about = h("small", {}, `${countOf(workshop.drafts(key).length, "chart")}, begun ${when}`);
    return button(
      { class: "button listed" },
      () => context.show(key),
      h("span", {}, h("b", {}, pack.title || pack.id), " ", about),
    );
  });
}

/** What names the pack, and the others that this browser holds. */
export function openPackDialog(context: Context): void {
  const { workshop, binder } = context;
  const { id, title, author, description } = binder.heading;
  const rename: Binder["rename"] = (heading) => {
    binder.rename(heading);
    context.refresh();
  };
  const remove = (): void =>
    askFirst(
      "Delete this pack?",
      `Its ${countOf(binder.drafts().length, "chart")} will be gone from this browser. No file changes.`,
      "Delete",
      () => {
        workshop.removePack(binder.key);
        context.show();
      },
    );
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
      button({}, () => downloadBackup(binder), icon("download"), "Backup"),
      button({}, remove, "Delete"),
    ),
    h("h3", {}, "Other packs in this browser"),
    ...otherPacks(context),
    button({}, () => context.startPack(blankPack(context.desk.draft.chart)), icon("plus"), "New pack"),
  );
}
