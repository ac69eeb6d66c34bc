import { DraftEditor } from "../../src/editor/logic/draft-editor.js";
import { PackEditor } from "../../src/editor/logic/pack-editor.js";
import { SAVE_VERSION } from "../../src/editor/storage/documents.js";
import { EditorStorage } from "../../src/editor/storage/editor-storage.js";
import { createPack, puzzleFromRows, puzzleToRows } from "../../src/index.js";
import { Store } from "../../src/page/store.js";
import { device } from "../player/support.js";

export const at = (row, col) => ({ row, col });

/** Rows are parted by slashes. */
export function chartOf(family, rows, fields = {}) {
  return { id: "draft", ...puzzleFromRows(family, rows.split("/")), ...fields };
}

export function draftFrom(family, rows, aids = {}) {
  return { chart: chartOf(family, rows), locked: [], open: false, ...aids };
}

export function rowsOf({ chart }) {
  return puzzleToRows(chart).join("/");
}

export function packOf(...charts) {
  return createPack({ id: "pack", title: "Pack", charts });
}

/** A browser that has opened a pack. Each `tab` is a fresh page on its first draft, or on the one with that key. */
export function browserWith(pack, stored) {
  const local = device(stored);
  const tab = (key, session = device()) => {
    const storeOn = (place) =>
      new Store(
        SAVE_VERSION,
        () => place.storage,
        (trouble) => place.troubles.add(trouble),
      );
    const storage = new EditorStorage(storeOn(local), storeOn(session));
    const packEditor = PackEditor.of(storage, "p") ?? PackEditor.open(storage, "p", pack);
    const draftEditor = new DraftEditor(storage, "p", key ? storage.draft("p", key) : packEditor.drafts()[0], () => {});
    return { storage, packEditor, draftEditor, reload: () => tab(key, session) };
  };
  return { local, tab };
}
