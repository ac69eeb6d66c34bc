// The functions of dist/skerry-game.js, one script for an engine that embeds JavaScript.

export { hintStages } from "../chart/answer.js";
export { findMistakes, hint, isSolved } from "../chart/assist.js";
export { checkEnding } from "../chart/check.js";
export { explainPuzzle } from "../chart/explain.js";
export { listTechniques } from "../chart/grade.js";
export { hintFromPath } from "../chart/path/read.js";
export { describeFamily } from "../families/describe.js";
export { formatMessage } from "../messages/format.js";
export { validateMessages } from "../messages/validate.js";
export { fingerprintOf } from "../model/fingerprint.js";
export { puzzleFromRows, puzzleToRows } from "../model/tokens.js";
export { chartForDate } from "../pack/calendar.js";
