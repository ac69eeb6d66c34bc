// The public API. All of it runs in a browser as well as on Node.

export { decodeText } from "./formats/decode.js";
export { readEnding, readLayout } from "./formats/drawing.js";
export { readCharts } from "./formats/read.js";
export type { GridOptions, ReadEntry, Reading, ReadOptions } from "./formats/reading.js";
export { fingerprintOf } from "./library/fingerprint.js";
export { createPack, validatePack } from "./library/pack.js";
export { stringifyPack } from "./library/stringify.js";
export type {
  Cell,
  Chart,
  Clue,
  ClueFace,
  Difficulty,
  Direction,
  Ending,
  FamilyId,
  Grade,
  Marks,
  Puzzle,
  Size,
} from "./model/chart.js";
export { GRADES, LAND, SEA, UNMARKED } from "./model/chart.js";
export type { Game } from "./model/game.js";
export type { Pack } from "./model/pack.js";
export { type Location, type Problem, SkerryError, type Violation } from "./model/problem.js";
export { puzzleFromRows, puzzleToRows } from "./model/tokens.js";
export { checkEnding, findFlaws } from "./pipeline/check.js";
export { describeFamily, type FamilyInfo, listFamilies } from "./pipeline/families.js";
