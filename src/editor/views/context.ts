import type { Pack } from "../../index.js";
import type { Background } from "../../page/background.js";
import type { Jobs } from "../jobs.js";
import type { Binder } from "../logic/binder.js";
import type { Desk } from "../logic/desk.js";
import type { Workshop } from "../storage/workshop.js";

/** A worker for each kind of job, so that none cancels another. An errand is what a dialog waits for. */
export type Workers = Readonly<Record<"analysis" | "suggestions" | "standings" | "errand", Background<Jobs>>>;

/** A screen that stands in for the bench for a while. */
export interface Aside {
  readonly title: string;
  readonly element: HTMLElement;
  focus(): void;
  onKey?(event: KeyboardEvent): void;
  close(): void;
}

/** What every view may use. The binder and the desk are those of the draft on show. */
export interface Context {
  readonly workshop: Workshop;
  readonly workers: Workers;
  readonly binder: Binder;
  readonly desk: Desk;
  /** Where the pack or the draft is not there, another is shown. */
  show(pack?: string, draft?: string): void;
  stepAside(aside: Aside): void;
  startPack(pack: Pack): void;
  /** Draws again what has changed other than by an edit. */
  refresh(): void;
}
