// Pieces of ICU patterns that many English sentences share.

/** One of two forms, by a count. */
export function by(count: string, one: string, many: string): string {
  return `{${count}, plural, =1 {${one}} other {${many}}}`;
}

/** "1 cell", "3 cells". */
export function counted(count: string, noun: string): string {
  return `{${count}} ${by(count, noun, `${noun}s`)}`;
}

/** One of two forms, by whether a count is 0. */
export function ifAny(count: string, some: string, none = ""): string {
  return `{${count}, plural, =0 {${none}} other {${some}}}`;
}

/** The forms for the land and for the sea that a step settles, joined where it settles both. */
export function landAndSea(land: string, joint: string, sea: string): string {
  return `${ifAny("landCount", land + ifAny("seaCount", joint))}${ifAny("seaCount", sea)}`;
}

export function choose(arg: string, forms: Readonly<Record<string, string>>): string {
  const options = Object.entries(forms).map(([value, form]) => `${value} {${form}}`);
  return `{${arg}, select, ${options.join(" ")}}`;
}

/** Follows a list of cases, and comes before what they agree on. */
export const TALLY = ifAny(
  "failed",
  `{failed} of them ${by("failed", "fails", "fail")}. In ${by("kept", "the one that is left", "each of the rest")},`,
  by("cases", "That way,", "In each,"),
);

/** Follows the sentence of a case that may break a rule. */
export const VERDICT = choose("fails", { yes: " That fails.", other: "" });

/** Each technique's name, and what it says, by its id. */
export type TechniqueTexts = Readonly<Record<string, readonly [name: string, about: string]>>;
