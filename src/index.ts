// The public API. All of it runs in a browser as well as on Node.

export { type HintStages, hintStages } from "./chart/answer.js";
export { findMistakes, type Hint, type HintOptions, hint, isSolved, type Mistake } from "./chart/assist.js";
export { checkEnding, findFlaws } from "./chart/check.js";
export { type CompletedChart, completeChart } from "./chart/complete.js";
export type { TimeLimit } from "./chart/deadline.js";
export { diagnose } from "./chart/diagnose.js";
export {
  type EndingOptions,
  type EnumerationOptions,
  enumerateCharts,
  enumerateEndings,
} from "./chart/enumerate.js";
export { type Breach, type ExplainOptions, explainPuzzle, type Step, type StepCase } from "./chart/explain.js";
export { GENERATOR_VERSION } from "./chart/generate.js";
export {
  GRADER_VERSION,
  type GradeOptions,
  type Grading,
  gradePuzzle,
  listTechniques,
  type TechniqueInfo,
} from "./chart/grade.js";
export { inspectPuzzle } from "./chart/inspect/inspect.js";
export type { Conflict, Inspection, InspectionStage, InspectOptions, Suggestion } from "./chart/inspect/inspection.js";
export { hintFromPath } from "./chart/path/read.js";
export { withHints } from "./chart/path/write.js";
export { type ClueEdit, type Repair, type RepairOptions, type RepairResult, repairChart } from "./chart/repair.js";
export { type SolveOptions, type SolveResult, type SolveStatus, solvePuzzle } from "./chart/solve.js";
export { solveIndependently } from "./chart/solve-independently.js";
export { type Verdict, type VerifyOptions, verifyChart } from "./chart/verify.js";
export { describeFamily, type FamilyInfo, listFamilies } from "./families/describe.js";
export { decodeText } from "./formats/decode.js";
export { readEnding, readLayout } from "./formats/drawing.js";
export type { ChartFormat } from "./formats/names.js";
export { readCharts } from "./formats/read.js";
export type { GridOptions, ReadEntry, Reading, ReadOptions } from "./formats/reading.js";
export { type WriteOptions, type Writing, writeCharts } from "./formats/write.js";
export { formatMessage, type LanguageOptions } from "./messages/format.js";
export { validateMessages } from "./messages/validate.js";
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
export type { ProblemCode } from "./model/codes.js";
export { fingerprintOf } from "./model/fingerprint.js";
export type { Game, GameAction, GamepadButtonName, Tool } from "./model/game.js";
export type { Catalogue, Message, MessageArgs } from "./model/message.js";
export type { ChartOptions, ClueKind, Style, Symmetry } from "./model/options.js";
export type {
  Calendar,
  Campaign,
  CampaignPromise,
  Constraints,
  Curve,
  Pack,
  PackHeading,
  PackProblem,
  PartialJob,
  Promises,
  Provenance,
  Shard,
  ShelfPromise,
} from "./model/pack.js";
export type { Path, PathCase, PathEntry, PathStep } from "./model/path.js";
export { type Location, type Problem, SkerryError, type Violation } from "./model/problem.js";
export { puzzleFromRows, puzzleToRows } from "./model/tokens.js";
export { chartForDate } from "./pack/calendar.js";
export { checkPack } from "./pack/check-pack.js";
export { type BuildOptions, type BuiltPack, buildRecipe, type Regrading } from "./pack/making/build-recipe.js";
export { generatePack, type MadePack, type PackRequest } from "./pack/making/generate-pack.js";
export { mergePacks } from "./pack/merge.js";
export { createPack, validatePack } from "./pack/pack.js";
export {
  buildIndex,
  checkIndex,
  type IndexEntry,
  type PackFile,
  type PackIndex,
  validateIndex,
} from "./pack/pack-index.js";
export { withoutSeed, withoutSolutions } from "./pack/players.js";
export { PRESETS } from "./pack/presets.js";
export { type Recipe, type ShelfRecipe, validateRecipe, type WrittenChart } from "./pack/recipe.js";
export { withNewGrades } from "./pack/regrade.js";
export { stringifyPack } from "./pack/stringify.js";
export { type PackVerdict, verifyPack } from "./pack/verify-pack.js";
export { puzzleToSvg } from "./render/puzzle-svg.js";
