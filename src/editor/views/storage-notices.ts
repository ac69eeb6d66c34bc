import { Store, type Trouble } from "../../page/store.js";
import { Banners } from "../../page/ui/banners.js";
import { button, type Child } from "../../page/ui/dom.js";
import { TROUBLES } from "../logic/words.js";
import { SAVE_VERSION } from "../storage/documents.js";
import { EditorStorage } from "../storage/editor-storage.js";

/** The browser's storage, and what the setter is told and offered about it. */
export class StorageNotices {
  private readonly banners = new Banners<string>();
  readonly element = this.banners.element;
  private isFull = false;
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

  constructor(private readonly onDownload: () => void) {}

  /** Full storage is worth a word only while work waits for room. */
  update(): void {
    this.isFull &&= this.storage.unsavedPacks().length > 0;
    if (this.isFull) this.showTrouble("full");
    else this.banners.withdraw("full");
  }

  /** A button on the notice also takes it away. */
  tell(text: string, action?: Child): void {
    this.banners.withdraw(text);
    this.banners.show(text, text, action);
    if (action instanceof Element) action.addEventListener("click", () => this.banners.withdraw(text));
  }

  private report(trouble: Trouble): void {
    if (trouble === "full") this.isFull = true;
    else this.showTrouble(trouble);
  }

  private showTrouble(trouble: Trouble): void {
    this.banners.show(trouble, TROUBLES[trouble], trouble !== "damaged" && button({}, this.onDownload, "Download"));
  }
}
