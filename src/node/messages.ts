import { CATALOGUES, LANGUAGES, type Language } from "../messages/languages.js";
import { validateMessages } from "../messages/validate.js";
import type { Catalogue } from "../model/message.js";
import { SkerryError } from "../model/problem.js";
import { readDocument } from "./library.js";

export interface CatalogueChoice {
  /** One of the shipped catalogues. */
  readonly lang?: Language;
  /** A catalogue of your own, or the path of one. It comes before `lang`. */
  readonly messages?: string | Catalogue;
}

/** The chosen catalogue, checked whole. English by default. */
export async function loadMessages({ lang = "en", messages }: CatalogueChoice = {}): Promise<Catalogue> {
  if (typeof messages === "string") {
    return readDocument(messages, validateMessages, ({ code, message }) => {
      throw new SkerryError(code, message.replace(", and only its last value counts", ""));
    });
  }
  if (messages) return validateMessages(messages);
  if (LANGUAGES.includes(lang)) return CATALOGUES[lang]();
  throw new SkerryError("bad-option", `There is no language "${lang}". The languages are ${LANGUAGES.join(", ")}.`);
}

/** The language of a drawing's words, and a font for them. */
export interface LetteringOptions extends CatalogueChoice {
  /** The path of a font for the characters that the others lack. */
  readonly font?: string;
}
