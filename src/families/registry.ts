// Each part that few jobs need has a table of its own, so that a bundler can leave out those that a program never uses.
import type { Design } from "../engines/generator/design.js";
import type { Edits } from "../engines/repairer/edits.js";
import type { Placements } from "../engines/second-solver/placements.js";
import type { FamilyId } from "../model/chart.js";
import type { Game } from "../model/game.js";
import type { Lesson, Syllabus } from "../model/lesson.js";
import type { ChartOptions } from "../model/options.js";
import { SkerryError } from "../model/problem.js";
import type { Family } from "./family.js";
import * as nurikabe from "./nurikabe/index.js";
import * as pairs from "./pairs/index.js";
import * as sashikabe from "./sashikabe/index.js";

export const FAMILIES: readonly Family[] = [nurikabe.family, pairs.family, sashikabe.family];

export function familyOf(id: string): Family {
  const family = FAMILIES.find((candidate) => candidate.id === id);
  if (family) return family;
  const known = FAMILIES.map((candidate) => candidate.id).join(", ");
  throw new SkerryError("unknown-family", `There is no family "${id}". The families are ${known}.`);
}

function partOf<Part>(id: FamilyId, table: Record<FamilyId, Part>): Part {
  return table[familyOf(id).id];
}

/** The family with the rules, encoding and reasoning of an open draft, to which more clues may be added. */
export function openFamilyOf(id: FamilyId): Family {
  const parts = partOf(id, { nurikabe: nurikabe.openParts, pairs: pairs.openParts, sashikabe: () => ({}) });
  return { ...familyOf(id), ...parts() };
}

/** For the second solver and for exhaustive enumeration. */
export function placementsOf(id: FamilyId): Placements {
  return partOf(id, { nurikabe: nurikabe.placements, pairs: pairs.placements, sashikabe: sashikabe.placements });
}

/** For the generator. */
export function designOf(id: FamilyId): Design {
  return partOf(id, { nurikabe: nurikabe.design, pairs: pairs.design, sashikabe: sashikabe.design });
}

/** For repair. */
export function editsOf(id: FamilyId): Edits {
  return partOf(id, { nurikabe: nurikabe.edits, pairs: pairs.edits, sashikabe: sashikabe.edits });
}

/** For the playable page, and the words in print. */
export function gameOf(id: FamilyId): Game {
  return partOf(id, { nurikabe: nurikabe.game, pairs: pairs.game, sashikabe: sashikabe.game });
}

/** For the rules pages of a booklet or a book. */
export function lessonOf(id: FamilyId): Lesson {
  return partOf(id, { nurikabe: nurikabe.lesson, pairs: pairs.lesson, sashikabe: sashikabe.lesson });
}

/** For a campaign that teaches. */
export function syllabusOf(id: FamilyId): Syllabus {
  return partOf(id, { nurikabe: nurikabe.syllabus, pairs: pairs.syllabus, sashikabe: sashikabe.syllabus });
}

/** The options of the family's shelves in the shipped library, by name. */
export function presetsOf(id: FamilyId): Readonly<Record<string, ChartOptions>> {
  return partOf(id, { nurikabe: nurikabe.presets, pairs: pairs.presets, sashikabe: sashikabe.presets });
}
