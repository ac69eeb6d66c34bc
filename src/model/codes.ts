// Scripts match on these, so a code never changes. docs/codes.md gives their meanings.

/** A chart that is not well formed. */
type FormCode = "bad-size" | "clue-off-board" | "clue-repeated" | "foreign-clue" | "bad-number" | "bad-direction";

/** A broken rule. */
type RuleCode =
  | "ending-shape"
  | "clue-in-sea"
  | "pool"
  | "split-sea"
  | "no-number"
  | "many-numbers"
  | "stone-count"
  | "wrong-area"
  | "too-large"
  | "not-an-l"
  | "circle-off-bend"
  | "arrow-off-tip"
  | "contradicted-clue"
  | "walled-in"
  | "cramped"
  | "stranded"
  | "no-partner"
  | "no-l-fits";

/** A verdict. */
type VerdictCode =
  | "multiple-solutions"
  | "no-solution"
  | "not-unique"
  | "odd-stones"
  | "too-much-land"
  | "too-little-land"
  | "impossible-clue"
  | "contradiction"
  | "wrong-solution"
  | "false-grade"
  | "false-score"
  | "false-path"
  | "older-grader"
  | "older-path"
  | "newer-grader"
  | "timeout"
  | "too-large-to-solve"
  | "solver-fault"
  | "no-repair"
  | "solution-not-kept"
  | "no-clues-fit";

/** A chart that does not meet its options. */
type PromiseCode =
  | "wrong-board"
  | "island-size"
  | "too-many-ones"
  | "wrong-ending"
  | "asymmetric"
  | "layout-broken"
  | "wrong-grade"
  | "score-out-of-range"
  | "technique-unused"
  | "not-graded"
  | "spare-clue"
  | "clue-kinds"
  | "unmarked-island"
  | "partner-choice"
  | "misleading-partner"
  | "adjacent-stones"
  | "wrong-numbers"
  | "wrong-style"
  | "few-key-steps"
  | "late-key-step"
  | "technique-not-allowed"
  | "too-many-what-ifs"
  | "technique-too-hard";

/** A pack, an index, a recipe or a book file. */
type PackCode =
  | "invalid-pack"
  | "invalid-index"
  | "invalid-recipe"
  | "invalid-book"
  | "invalid-messages"
  | "newer-format"
  | "duplicate-id"
  | "repeated-chart"
  | "stale-fingerprint"
  | "shelf-count"
  | "unpromised-shelf"
  | "bad-promise"
  | "shelf-order"
  | "off-curve"
  | "not-rising"
  | "wrong-date"
  | "empty-day"
  | "wrong-level"
  | "out-of-turn"
  | "smaller-board"
  | "look-alike"
  | "false-lesson"
  | "untaught-technique"
  | "repeated-ending"
  | "unmarked-count"
  | "missing-clue-kind"
  | "no-index"
  | "index-stale"
  | "index-missing-pack"
  | "index-unlisted-pack"
  | "index-duplicate"
  | "drift"
  | "missing-chart"
  | "would-drop"
  | "would-change"
  | "foreign-pack"
  | "unmet-recipe"
  | "rejected-chart"
  | "shortfall"
  | "missing-pin"
  | "unfit-chart"
  | "missing-exclusion"
  | "circular-exclusion"
  | "empty-pack"
  | "empty-shard"
  | "missing-shard"
  | "shared-chart"
  | "unbuilt-recipe"
  | "no-packs"
  | "no-recipes";

/** A request. */
type RequestCode =
  | "bad-option"
  | "bad-count"
  | "bad-shard"
  | "bad-marks"
  | "no-path"
  | "bad-filter"
  | "bad-times"
  | "bare-ending"
  | "missing-option"
  | "conflicting-options"
  | "unknown-family"
  | "unknown-preset"
  | "unknown-technique"
  | "unknown-format"
  | "unknown-column"
  | "no-such-chart"
  | "too-many-endings"
  | "picture-too-large"
  | "bad-font"
  | "bad-image"
  | "no-font"
  | "usage"
  | "no-output"
  | "lossy-overwrite"
  | "cannot-read"
  | "cannot-write"
  | "worker-failed";

/** Reading. */
type ReadingCode =
  | "not-text"
  | "bad-json"
  | "too-deep"
  | "repeated-key"
  | "no-chart"
  | "not-a-chart"
  | "no-charts"
  | "no-grid"
  | "many-grids"
  | "bad-record"
  | "bad-header"
  | "bad-link"
  | "bad-token"
  | "ragged-grid"
  | "wrong-size"
  | "unknown-genre"
  | "unknown-variant"
  | "family-stated"
  | "ambiguous-family"
  | "ambiguous-digits"
  | "ambiguous-size"
  | "ambiguous-zero"
  | "ambiguous-blank-line"
  | "ambiguous-letters"
  | "family-from-title"
  | "letter-clue"
  | "board-lines"
  | "numbered-edge"
  | "split-digits"
  | "split-grid"
  | "double-spaced"
  | "blank-edge"
  | "odd-row"
  | "uneven-link"
  | "passed-over"
  | "stray-text"
  | "drawings-dropped"
  | "marks-dropped";

/** Writing. */
type WritingCode = "cannot-hold" | "fields-dropped" | "no-answer-check" | "unchecked-variant" | "many-files";

/** Every code that this release gives to a problem, a warning or an error. */
export type ProblemCode =
  FormCode | RuleCode | VerdictCode | PromiseCode | PackCode | RequestCode | ReadingCode | WritingCode;

/** closed-codes.d.ts, which is not published, adds `closed` here. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file
export interface CodeList {}

/** Other programs may have codes of their own, and later releases more. Skerry's own source is held to the list. */
export type Code = CodeList extends { closed: true } ? ProblemCode : ProblemCode | (string & {});
