// The public API. All of it runs in a browser as well as on Node.

export { decodeText } from "./formats/decode.js";
export { readEnding, readLayout } from "./formats/drawing.js";
export type { ChartFormat } from "./formats/names.js";
export { readCharts } from "./formats/read.js";
export type { GridOptions, ReadEntry, Reading, ReadOptions } from "./formats/reading.js";
export { type WriteOptions, type Writing, writeCharts } from "./formats/write.js";
export { checkPack } from "./library/check-pack.js";
export { fingerprintOf } from "./library/fingerprint.js";
export { mergePacks } from "./library/merge.js";
export { createPack, validatePack } from "./library/pack.js";
export { buildIndex, checkIndex, type PackFile, type PackIndex, validateIndex } from "./library/pack-index.js";
export { PRESETS } from "./library/presets.js";
export { type Recipe, validateRecipe } from "./library/recipe.js";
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
export type { Game, GameAction, GamepadButtonName } from "./model/game.js";
export type { ChartOptions } from "./model/options.js";
export type { Pack, PackProblem } from "./model/pack.js";
export { type Location, type Problem, SkerryError, type Violation } from "./model/problem.js";
export { puzzleFromRows, puzzleToRows } from "./model/tokens.js";
export { findMistakes, type Hint, hint, isSolved } from "./pipeline/assist.js";
export { type BuildOptions, type BuiltPack, buildRecipe } from "./pipeline/build-recipe.js";
export { checkEnding, findFlaws } from "./pipeline/check.js";
export { diagnose } from "./pipeline/diagnose.js";
export {
  type EndingOptions,
  type EnumerationOptions,
  enumerateCharts,
  enumerateEndings,
} from "./pipeline/enumerate.js";
export { describeFamily, type FamilyInfo, listFamilies } from "./pipeline/families.js";
export { GENERATOR_VERSION } from "./pipeline/generate-chart.js";
export { generatePack, type MadePack, type PackRequest } from "./pipeline/generate-pack.js";
export {
  explainPuzzle,
  GRADER_VERSION,
  type GradeOptions,
  type Grading,
  gradePuzzle,
  listTechniques,
  type Step,
  type TechniqueInfo,
} from "./pipeline/grade.js";
export { solveIndependently } from "./pipeline/independent.js";
export { type ClueEdit, type Repair, type RepairOptions, type RepairResult, repairChart } from "./pipeline/repair.js";
export { type SolveOptions, type SolveResult, type SolveStatus, solvePuzzle } from "./pipeline/solve.js";
export { type Verdict, type VerifyOptions, verifyChart } from "./pipeline/verify.js";
export { puzzleToSvg } from "./render/puzzle-svg.js";
