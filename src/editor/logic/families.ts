// What the editor must know of a family, learnt from the checker.

import { type ClueFace, checkEnding, describeFamily, type FamilyId, findFlaws, puzzleFromRows } from "../../index.js";

export function allows(family: FamilyId, face: ClueFace): boolean {
  return findFlaws({ family, width: 1, height: 1, clues: [{ ...face, row: 0, col: 0 }] }).length === 0;
}

/** A family writes its numbers either bare or in circles. */
export function numberFace(family: FamilyId, value: number): ClueFace {
  return { type: allows(family, { type: "number", value }) ? "number" : "circle", value };
}

export function numberOn(face: ClueFace | undefined): number | undefined {
  return face && "value" in face ? face.value : undefined;
}

/** Where an island needs no clue, an open draft is no different from any other. */
export function islandsNeedClues(family: FamilyId): boolean {
  const { rows, stages } = describeFamily(family).game.example;
  return checkEnding({ ...puzzleFromRows(family, rows), clues: [] }, stages[stages.length - 1].marks).length > 0;
}
