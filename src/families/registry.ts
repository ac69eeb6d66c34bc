import { SkerryError } from "../model/problem.js";
import type { Family } from "./family.js";
import { nurikabe } from "./nurikabe/index.js";
import { pairs } from "./pairs/index.js";
import { sashikabe } from "./sashikabe/index.js";

export const FAMILIES: readonly Family[] = [nurikabe, pairs, sashikabe];

export function familyOf(id: string): Family {
  const family = FAMILIES.find((candidate) => candidate.id === id);
  if (family) return family;
  const known = FAMILIES.map((candidate) => candidate.id).join(", ");
  throw new SkerryError("unknown-family", `There is no family "${id}". The families are ${known}.`);
}
