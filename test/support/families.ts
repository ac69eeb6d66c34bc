import { FAMILIES } from "../../src/families/registry.js";

export const FAMILY_IDS = FAMILIES.map(({ id }) => id);
