import type { FamilyId } from "../model/chart.js";
import type { Game } from "../model/game.js";
import { FAMILIES, familyOf, gameOf } from "./registry.js";

/** What a front end needs to present a family. */
export interface FamilyInfo {
  readonly id: FamilyId;
  readonly name: string;
  /** All of the rules in words, a sentence or two each. */
  readonly rules: readonly string[];
  readonly game: Game;
}

export function describeFamily(family: FamilyId): FamilyInfo {
  const { id, name, rules } = familyOf(family);
  return { id, name, rules: rules.text, game: gameOf(id) };
}

export function listFamilies(): FamilyInfo[] {
  return FAMILIES.map(({ id }) => describeFamily(id));
}
