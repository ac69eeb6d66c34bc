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

/** Versioned JSON documents in web storage. It never throws: what cannot be stored is kept until the page closes. */
export class Store {
  private readonly unsaved = new Map<string, string>();
  /** Keys whose stored text must stay as it is. */
  private readonly untouchable = new Set<string>();

  constructor(
    private readonly version: number,
    /** A function, because merely naming `localStorage` throws where it is blocked. */
    private readonly storage: () => Storage,
    private readonly report: (trouble: Trouble) => void,
  ) {}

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
    const text = JSON.stringify({ version: this.version, ...document });
    if (!this.untouchable.has(key) && this.put(key, text)) this.unsaved.delete(key);
    else this.unsaved.set(key, text);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    if (!this.untouchable.has(key)) this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keysFrom(start: string): string[] {
    const stored = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""));
    const keys = (stored ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...keys, ...this.unsaved.keys()].filter((key) => key.startsWith(start));
  }

  private textOf(key: string): string | undefined {
    if (this.unsaved.has(key) || this.untouchable.has(key)) return this.unsaved.get(key);
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  private setAside(key: string, text: string): void {
    if (!this.put(`damaged:${key}`, text)) this.untouchable.add(key);
    this.remove(key);
    this.report("damaged");
  }

  private put(key: string, text: string): boolean {
    const stored = this.attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      return true;
    });
    return stored ?? false;
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch (error) {
      this.report(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
      return undefined;
    }
  }
}
