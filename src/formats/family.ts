import type { Family } from "../families/family.js";
import { FAMILIES, familyOf } from "../families/registry.js";
import type { Clue, ClueFace } from "../model/chart.js";
import { type Location, SkerryError } from "../model/problem.js";
import { type Collector, quote } from "./reading.js";

/** The family that a `family` field names. */
export function familyCalled(name: string, location: Location): Family {
  const family = FAMILIES.find(({ id }) => id === name.toLowerCase()) ?? familyNamedIn(name);
  if (family) return family;
  const known = FAMILIES.map(({ id }) => id).join(", ");
  throw new SkerryError("unknown-family", `There is no family ${quote(name)}. The families are ${known}.`, location);
}

/** The family that a title speaks of, if it speaks of just one. */
export function familyNamedIn(title = "", among = FAMILIES): Family | undefined {
  const named = among.filter(({ exchange }) => exchange.namedBy.test(title));
  return named.length === 1 ? named[0] : undefined;
}

/** Whether the family's numbers stand in circles. Other tools write those as plain numbers, and 0 for a bare circle. */
export function circlesNumbers({ rules }: Family): boolean {
  return !rules.clueTypes.includes("number");
}

/** The clue that a plain number stands for in a family. */
export function numberFace(family: Family, value: number): ClueFace {
  if (!circlesNumbers(family)) return { type: "number", value };
  return value === 0 ? { type: "circle" } : { type: "circle", value };
}

/** The family whose whole name is in the text. A variant's name holds that of the genre it borrows, and outweighs it. */
export function familyNamedExactlyIn(text: string): Family | undefined {
  const named = FAMILIES.filter(({ exchange }) => exchange.exactName.test(text));
  const isBorrowed = ({ exchange: { url } }: Family): boolean =>
    !url.variant && named.some(({ exchange }) => exchange.url.variant && exchange.url.genre === url.genre);
  const [family, other] = named.filter((family) => !isBorrowed(family));
  return other ? undefined : family;
}

/** Whether the family has all of these clues, once plain numbers have the circles that it may give them. */
export function canHold(family: Family, clues: readonly Clue[]): boolean {
  const { rules, exchange } = family;
  return clues.every((clue) =>
    clue.type === "number"
      ? clue.value === 0 || clue.value >= exchange.smallestNumber
      : rules.clueTypes.includes(clue.type),
  );
}

/** The families that have all of these clues, or else those that do once the numbers are circled. */
export function familiesHolding(clues: readonly Clue[]): Family[] {
  const exact = FAMILIES.filter(({ rules }) => clues.every(({ type }) => rules.clueTypes.includes(type)));
  return exact.length > 0 ? exact : FAMILIES.filter((family) => canHold(family, clues));
}

/** For a chart that states no family: the option, or what the clues allow, or a name in the title. */
export function inferFamily(collector: Collector, clues: readonly Clue[], location: Location, title?: string): Family {
  if (collector.options.family) return familyOf(collector.options.family);
  const candidates = familiesHolding(clues);
  const named = familyNamedIn(title);
  const isOpen =
    named && canHold(named, clues) && (candidates.length > 1 || (circlesNumbers(named) && named !== candidates[0]));
  if (named && (isOpen || (candidates.length === 0 && circlesNumbers(named)))) {
    collector.warn("family-from-title", `Read as ${named.id}, going by the title.`, location);
    return named;
  }
  if (candidates.length === 1) return candidates[0];
  const choices = candidates.map(({ id }) => id).join(" or ");
  const cause = choices
    ? `these clues could be ${choices}`
    : "none has both arrows or circles and numbers as small as these";
  throw new SkerryError("ambiguous-family", `The family is ambiguous: ${cause}.`, location);
}
