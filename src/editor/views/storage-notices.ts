import { Store, type Trouble } from "../../page/store.js";
import { Banners } from "../../page/ui/banners.js";
import { button } from "../../page/ui/dom.js";
import { TROUBLES } from "../logic/words.js";
import { SAVE_VERSION } from "../storage/documents.js";
import { EditorStorage } from "../storage/editor-storage.js";

const RETRY_MS = 5000;

/** The browser's storage, and what the setter is told and offered when it fails. */
export class StorageNotices {
  readonly banners = new Banners<Trouble>();
  private readonly store = new Store(
    SAVE_VERSION,
    () => localStorage,
    (trouble) => this.report(trouble),
  );
  /** Where it fails, undo lasts until the page closes, which is no loss of work. */
  private readonly tabStore = new Store(
    SAVE_VERSION,
    () => sessionStorage,
    () => {},
  );
  readonly storage = new EditorStorage(this.store, this.tabStore);

  constructor(private readonly onDownload: () => void) {
    setInterval(() => this.retry(), RETRY_MS);
    addEventListener("storage", () => this.retry());
    addEventListener("beforeunload", (event) => {
      this.retry();
      if (this.store.hasUnsaved) event.preventDefault();
    });
  }

  private retry(): void {
    this.store.retry();
    if (!this.store.hasUnsaved) this.banners.withdraw("full");
  }

  private report(trouble: Trouble): void {
    this.banners.show(trouble, TROUBLES[trouble], trouble !== "damaged" && button({}, this.onDownload, "Download"));
  }
}
