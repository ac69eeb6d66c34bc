import type { Catalogue } from "../model/message.js";

/** The shipped catalogues, each loaded on first use. The library never imports this, so a bundle holds none unasked. */
export const CATALOGUES = {
  en: async (): Promise<Catalogue> => (await import("./en/index.js")).en,
  de: async (): Promise<Catalogue> => (await import("./de/index.js")).de,
  ja: async (): Promise<Catalogue> => (await import("./ja/index.js")).ja,
};

export type Language = keyof typeof CATALOGUES;

export const LANGUAGES = Object.keys(CATALOGUES) as Language[];
