import { editsOf, FAMILIES, placementsOf } from "../../src/families/registry.js";

export const FAMILY_IDS = FAMILIES.map(({ id }) => id);

/** Each family with the parts that the second solver and the repairer take. */
export const FAMILY_PARTS = FAMILIES.map((family) => ({
  ...family,
  placements: placementsOf(family.id),
  edits: editsOf(family.id),
}));
