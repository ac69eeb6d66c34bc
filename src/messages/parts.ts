// Pieces from which every language builds its ICU patterns. Front ends fill those in by hand, so these are all the ICU
// that a shipped catalogue uses: `{name}`, `select`, and `plural` with exact values.

import type { FamilyId } from "../model/chart.js";
import type { Catalogue } from "../model/message.js";

/** One of two forms, by a count. */
export function by(count: string, one: string, many: string): string {
  return `{${count}, plural, =1 {${one}} other {${many}}}`;
}

/** One of two forms, by whether a count is 0. */
export function ifAny(count: string, some: string, none = ""): string {
  return `{${count}, plural, =0 {${none}} other {${some}}}`;
}

/** The forms for the land and for the sea that a step settles, joined where it settles both. */
export function landAndSea(land: string, joint: string, sea: string): string {
  return `${ifAny("landCount", land + (joint && ifAny("seaCount", joint)))}${ifAny("seaCount", sea)}`;
}

export function choose(arg: string, forms: Readonly<Record<string, string>>): string {
  const options = Object.entries(forms).map(([value, form]) => `${value} {${form}}`);
  return `{${arg}, select, ${options.join(" ")}}`;
}

/** Each technique's name, and what it says, by its id. */
export type TechniqueTexts = Readonly<Record<string, readonly [name: string, about: string]>>;

/** Each family has keys of its own, so that a language can word each game as its players do. */
export function keyed(family: FamilyId, sentences: Catalogue, techniques: TechniqueTexts = {}): Catalogue {
  const texts = Object.entries(techniques).flatMap(([id, [name, about]]) => [
    [`name.${id}`, name],
    [`about.${id}`, about],
  ]);
  return Object.fromEntries([...Object.entries(sentences), ...texts].map(([key, text]) => [`${family}.${key}`, text]));
}
