import type { Pack } from "../../index.js";
import type { Background } from "../../page/background.js";
import type { Jobs } from "../jobs.js";
import type { DraftEditor } from "../logic/draft-editor.js";
import type { PackEditor } from "../logic/pack-editor.js";
import type { EditorStorage } from "../storage/editor-storage.js";

/** A worker for each kind of job, so that none cancels another. */
export type Workers = Readonly<Record<"analysis" | "suggestions" | "statuses" | "dialog", Background<Jobs>>>;

/** A screen that stands in for the workspace for a while. */
export interface Screen {
  readonly title: string;
  readonly element: HTMLElement;
  focus(): void;
  onKey?(event: KeyboardEvent): void;
  close(): void;
}

/** What every view may use. The two editors are those of the draft on show. */
export interface Context {
  readonly storage: EditorStorage;
  readonly workers: Workers;
  readonly packEditor: PackEditor;
  readonly draftEditor: DraftEditor;
  /** Where the pack or the draft is not there, another is shown. */
  show(pack?: string, draft?: string): void;
  showScreen(screen: Screen): void;
  openPack(pack: Pack): void;
  /** Draws again what has changed other than by an edit. */
  refresh(): void;
}
