import { listFamilies } from "../../index.js";
import type { Draft } from "../data/draft.js";
import type { Workshop } from "../storage/workshop.js";
import { Binder, blankChart, blankPack, newKey } from "./binder.js";

const FIRST_BOARD = { family: listFamilies()[0].id, width: 7, height: 7 };

/** The pack and the draft with these keys. Failing those, the last pack used, any other, or a new one. */
export function findPlace(workshop: Workshop, packKey?: string, draftKey?: string): { binder: Binder; draft: Draft } {
  const binderOf = (key: string | undefined): Binder | undefined => {
    const stored = key === undefined ? undefined : workshop.pack(key);
    return stored && new Binder(workshop, key as string, stored.pack);
  };
  const binder =
    binderOf(packKey) ??
    binderOf(workshop.settings().pack) ??
    binderOf(workshop.packs()[0]?.key) ??
    Binder.start(workshop, newKey(), blankPack(FIRST_BOARD));
  const drafts = binder.drafts();
  const found = drafts.find(({ key }) => key === draftKey) ?? drafts.at(0);
  return { binder, draft: found ?? binder.takeIn([blankChart(FIRST_BOARD)])[0] };
}
