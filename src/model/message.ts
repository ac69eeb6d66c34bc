export type MessageArgs = Readonly<Record<string, string | number>>;

/** A sentence as data. The arguments are in no language: cell names, numbers and keywords to select on. */
export interface Message {
  readonly key: string;
  readonly args: MessageArgs;
}

/** ICU message patterns by key, in one language. The key `language` holds its tag, such as "de". */
export type Catalogue = Readonly<Record<string, string>>;
