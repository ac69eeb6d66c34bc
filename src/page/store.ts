const PREFIX = "skerry:";

export type Trouble = "blocked" | "full" | "damaged" | "newer";

export type Fields = Readonly<Record<string, unknown>>;

/** Returns `undefined` for a document that is damaged. */
export type Parser<T> = (fields: Fields) => T | undefined;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parseFields(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

let keeping: Promise<boolean> | undefined;

/**
 * Asks the browser, once, not to drop the page's storage when it wants room, and says whether it agreed.
 * Firefox passes the question to the user, so call this only when there is something to keep.
 */
export function askToKeepStorage(): Promise<boolean> {
  // A page that is served without HTTPS has no `navigator.storage`.
  keeping ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return keeping;
}

/** Versioned JSON documents in web storage. It never throws: what cannot be stored waits in memory for a retry. */
export class Store {
  private readonly unsaved = new Map<string, string>();
  /** Keys whose stored text must stay as it is. */
  private readonly untouchable = new Set<string>();
  /** Spares a run of failing writes from each searching all of storage for room. */
  private isAllSlim = false;

  constructor(
    private readonly version: number,
    /** A function, because merely naming `localStorage` throws where it is blocked. */
    private readonly storage: () => Storage,
    private readonly report: (trouble: Trouble) => void,
    /** A document without the parts that may go when storage is full. */
    private readonly slim: (key: string, fields: Fields) => Fields = (_, fields) => fields,
  ) {}

  /** Whether anything would be lost if the page closed now. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  isUnsaved(key: string): boolean {
    return this.unsaved.has(key);
  }

  read<T>(key: string, parse: Parser<T>): T | undefined {
    const text = this.textOf(key);
    if (text === undefined) return undefined;
    const fields = parseFields(text);
    if (typeof fields?.version === "number" && fields.version > this.version) {
      this.untouchable.add(key);
      this.report("newer");
      return undefined;
    }
    const value = fields?.version === this.version ? parse(fields) : undefined;
    if (value === undefined) this.setAside(key, text);
    return value;
  }

  write(key: string, document: object): void {
    this.hold(key, document);
    this.retry();
  }

  /** Keeps a document in memory for the next retry. */
  hold(key: string, document: object): void {
    this.unsaved.set(key, this.textFor(document));
  }

  /** Stores what is waiting. */
  retry(isDue: (key: string) => boolean = () => true): void {
    this.isAllSlim = false;
    for (const [key, text] of this.unsaved) if (isDue(key) && this.put(key, text)) this.unsaved.delete(key);
  }

  /** Forgets what is waiting under these keys. */
  abandon(start: string): void {
    for (const key of this.unsaved.keys()) if (key.startsWith(start)) this.unsaved.delete(key);
  }

  /** Stores a document now or not at all, and says which. */
  tryToWrite(key: string, document: object): boolean {
    return this.put(key, this.textFor(document));
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    if (!this.untouchable.has(key)) this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keysFrom(start: string): string[] {
    return [...new Set([...this.storedKeys(), ...this.unsaved.keys()])].filter((key) => key.startsWith(start));
  }

  private storedKeys(): string[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""));
    return (keys ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  private storedText(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  private textOf(key: string): string | undefined {
    return this.unsaved.has(key) || this.untouchable.has(key) ? this.unsaved.get(key) : this.storedText(key);
  }

  private textFor(document: object): string {
    return JSON.stringify({ version: this.version, ...document });
  }

  private setAside(key: string, text: string): void {
    if (!this.put(`damaged:${key}`, text)) this.untouchable.add(key);
    this.remove(key);
    this.report("damaged");
  }

  private put(key: string, text: string): boolean {
    if (this.untouchable.has(key)) return false;
    let trouble = this.set(key, text);
    for (const other of trouble === "full" && !this.isAllSlim ? this.slimmable() : []) {
      this.set(other.key, other.text);
      trouble = this.set(key, text);
      if (!trouble) break;
    }
    this.isAllSlim ||= trouble === "full";
    if (trouble === "full") trouble = this.set(key, this.slimText(key, text));
    if (trouble) this.report(trouble);
    return !trouble;
  }

  /** The slim texts of stored documents, those that free the most room first. */
  private slimmable(): { key: string; text: string }[] {
    const all = this.storedKeys().map((key) => {
      const stored = this.storedText(key) ?? "";
      const text = this.slimText(key, stored);
      return { key, text, gain: stored.length - text.length };
    });
    return all.filter(({ key, gain }) => gain > 0 && !this.untouchable.has(key)).sort((a, b) => b.gain - a.gain);
  }

  private slimText(key: string, text: string): string {
    const fields = parseFields(text);
    return fields?.version === this.version ? JSON.stringify(this.slim(key, fields)) : text;
  }

  private set(key: string, text: string): Trouble | undefined {
    try {
      this.storage().setItem(PREFIX + key, text);
      return undefined;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      this.report("blocked");
      return undefined;
    }
  }
}
