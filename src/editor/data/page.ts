import { type Pack, SkerryError } from "../../index.js";

/** A pack as the `edit` command hands it over. */
export interface HandedPack {
  /** The same for the same contents, so that a page that is written again finds the work done on it. */
  readonly key: string;
  readonly pack: Pack;
}

const MAX_DRAFTS = 1000;

export function requireRoomFor(count: number): void {
  if (count <= MAX_DRAFTS) return;
  throw new SkerryError("too-large", `That makes a pack of ${count} charts, but the editor's limit is ${MAX_DRAFTS}.`);
}
