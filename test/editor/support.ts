import { Binder } from "../../src/editor/logic/binder.js";
import { Desk } from "../../src/editor/logic/desk.js";
import { SAVE_VERSION } from "../../src/editor/storage/documents.js";
import { Workshop } from "../../src/editor/storage/workshop.js";
import { createPack, puzzleFromRows, puzzleToRows } from "../../src/index.js";
import { Store } from "../../src/page/store.js";
import { device } from "../player/support.js";

export const at = (row, col) => ({ row, col });

/** Rows are parted by slashes. */
export function chartOf(family, rows, fields = {}) {
  return { id: "draft", ...puzzleFromRows(family, rows.split("/")), ...fields };
}

export function sketch(family, rows, aids = {}) {
  return { chart: chartOf(family, rows), locked: [], open: false, ...aids };
}

export function rowsOf({ chart }) {
  return puzzleToRows(chart).join("/");
}

export function packOf(...charts) {
  return createPack({ id: "pack", title: "Pack", charts });
}

/** A browser that has opened a pack. Each `tab` is a fresh page on its first draft, or on the one with that key. */
export function browserWith(pack) {
  const local = device();
  const tab = (key, session = device()) => {
    const storeOn = (place) =>
      new Store(
        SAVE_VERSION,
        () => place.storage,
        (trouble) => place.troubles.add(trouble),
      );
    const workshop = new Workshop(storeOn(local), storeOn(session));
    const binder = workshop.pack("p")
      ? new Binder(workshop, "p", workshop.pack("p").pack)
      : Binder.start(workshop, "p", pack);
    const desk = new Desk(workshop, "p", key ? workshop.draft("p", key) : binder.drafts()[0], () => {});
    return { workshop, binder, desk, reload: () => tab(key, session) };
  };
  return { local, tab };
}
