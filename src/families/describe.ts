import { type LanguageOptions, rulesOf, textOf } from "../messages/format.js";
import type { FamilyId } from "../model/chart.js";
import type { Game } from "../model/game.js";
import { FAMILIES, familyOf, gameOf } from "./registry.js";

/** What a front end needs to present a family. */
export interface FamilyInfo {
  readonly id: FamilyId;
  readonly name: string;
  /** All of the rules in words, a sentence or two each. */
  readonly rules: readonly string[];
  /** Its words are always English. */
  readonly game: Game;
}

export function describeFamily(family: FamilyId, { messages }: LanguageOptions = {}): FamilyInfo {
  const { id } = familyOf(family);
  return { id, name: textOf(`${id}.title`, {}, messages), rules: rulesOf(id, messages), game: gameOf(id) };
}

export function listFamilies(options: LanguageOptions = {}): FamilyInfo[] {
  return FAMILIES.map(({ id }) => describeFamily(id, options));
}
