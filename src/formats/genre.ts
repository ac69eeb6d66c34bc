import type { Family } from "../families/family.js";
import { FAMILIES } from "../families/registry.js";
import { type Location, SkerryError } from "../model/problem.js";
import { type Collector, quote } from "./reading.js";

/** The family that pzprjs means by a genre's name. */
export function familyOfGenre(genre: string, location: Location): Family {
  const owners = FAMILIES.filter(({ exchange }) => exchange.url.variant === undefined);
  const family = owners.find(({ exchange }) => exchange.url.genre === genre);
  if (family) return family;
  const known = owners.map(({ exchange }) => exchange.url.genre).join(" and ");
  throw new SkerryError("unknown-genre", `The genre is ${quote(genre)}, but only ${known} can be read.`, location);
}

/** The family once a `v:` label is taken into account. A label that is not ours announces rules that are not known. */
export function familyOfVariant(
  base: Family,
  label: string | undefined,
  location: Location,
  collector: Collector,
): Family {
  const variants = FAMILIES.filter(({ exchange: { url } }) => url.variant && url.genre === base.exchange.url.genre);
  const asked = variants.find(({ id }) => id === collector.options.family);
  if (label === undefined) {
    const message = `This names its family, ${base.id}. To read it as ${asked?.id}, it needs a v: label.`;
    if (asked) collector.warn("family-stated", message, location);
    return base;
  }
  const family = variants.find(({ exchange }) => exchange.url.variant === label.toLowerCase()) ?? asked;
  if (family) return family;
  if (collector.options.family === base.id) return base;
  const message = `${quote(`v:${label}`)} announces extra rules. Read as plain ${base.id}.`;
  collector.warn("unknown-variant", message, location);
  return base;
}
