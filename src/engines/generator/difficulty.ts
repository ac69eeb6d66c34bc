import { GRADES, type Grade } from "../../model/chart.js";
import type { Code } from "../../model/codes.js";
import { sumOf } from "../../model/numbers.js";
import { type ChartOptions, NO_CEILING } from "../../model/options.js";
import { countOf } from "../../model/text.js";
import type { Candidate } from "./candidate.js";
import type { Design } from "./design.js";
import { FORM_GOALS, goalsFrom, type NamedGoal, type OptionGoals, type Promised, percent, roundedUp } from "./goals.js";
import { HARD, SEARCH, type Technique } from "./judge.js";
import type { Request } from "./request.js";
import { TUNING } from "./tuning.js";

/** What a chart may need unless the request says otherwise. */
const USUAL_WHAT_IFS: Readonly<Record<Grade, number>> = { easy: 0, medium: 0, hard: 2, expert: 4 };

/** The techniques up to the ceiling. No player can follow the search, so only whoever asks for it may get it. */
function underCeiling(options: ChartOptions, techniques: readonly Technique[]): Technique[] {
  const { maxTechnique } = options;
  const named = techniques.findIndex(({ id }) => id === maxTechnique);
  if (named >= 0) return techniques.slice(0, named + 1);
  return techniques.filter(({ depth }) => depth < SEARCH || asksForSearch(options));
}

function asksForSearch({ technique, techniques }: ChartOptions): boolean {
  return technique === NO_CEILING.maxTechnique || techniques?.includes(NO_CEILING.maxTechnique) === true;
}

/** The techniques that a solve may use. */
export function allowedBy(options: ChartOptions, all: readonly Technique[]): Technique[] {
  const { techniques, maxWhatIfs } = options;
  return underCeiling(options, all).filter(
    ({ id, depth }) => (techniques?.includes(id) ?? true) && (maxWhatIfs !== 0 || depth <= HARD),
  );
}

/** All the goals that a request's options set, and the ceilings. */
export function goalsOf(request: Request<Design>, techniques: readonly Technique[]): NamedGoal[] {
  const { options, design } = request;
  const ceilings = { maxWhatIfs: () => fewWhatIfs(options), maxTechnique: () => noneAbove(options, techniques) };
  return [
    ...goalsFrom(FORM_GOALS, request),
    ...goalsFrom(design.ownGoals, request, { adjacentStones: false, ...options }),
    ...goalsFrom(DIFFICULTY_GOALS, request),
    ...goalsFrom(ceilings, request, { ...options, ...NO_CEILING }),
  ];
}

/** The most what-ifs that a chart of a grade may need. */
export function mostWhatIfs(options: ChartOptions, grade: Grade): number {
  return options.maxWhatIfs ?? (asksForSearch(options) ? Infinity : USUAL_WHAT_IFS[grade]);
}

function fewWhatIfs(options: ChartOptions): Promised | undefined {
  if (mostWhatIfs(options, "expert") === Infinity) return undefined;
  const mostFor = ({ grading }: Candidate): number => mostWhatIfs(options, grading.grade);
  return {
    needs: "grading",
    shortfall: (candidate) => TUNING.cost.miss * Math.max(0, candidate.grading.whatIfs - mostFor(candidate)),
    fault: (candidate) => ({
      code: "too-many-what-ifs",
      message: `The chart needs ${countOf(candidate.grading.whatIfs, "what-if")}, but may need at most ${mostFor(candidate)}.`,
    }),
    nearest: ({ grading }) => ({ maxWhatIfs: grading.whatIfs }),
  };
}

/** A goal that the grading credit no cell to a technique that is barred. */
function noneOfThese(isBarred: (id: string) => boolean, code: Code, why: string): Promised {
  const barredIn = ({ grading }: Candidate): [string, number][] =>
    Object.entries(grading.techniqueCounts).filter(([id]) => isBarred(id));
  return {
    needs: "grading",
    shortfall: (candidate) => TUNING.cost.barredCell * sumOf(barredIn(candidate).map(([, cells]) => cells)),
    spots: (candidate) => candidate.solveTo(SEARCH).cellsBy(isBarred),
    fault: (candidate) => ({
      code,
      message: `The chart needs the technique ${barredIn(candidate).at(-1)?.[0]}, which is ${why}.`,
    }),
  };
}

const techniquesIn = ({ grading }: Candidate): string[] => Object.keys(grading.techniqueCounts);

function noneAbove(options: ChartOptions, techniques: readonly Technique[]): Promised | undefined {
  const barred = techniques.slice(underCeiling(options, techniques).length).map(({ id }) => id);
  if (barred.length === 0) return undefined;
  return {
    ...noneOfThese((id) => barred.includes(id), "technique-too-hard", "above its ceiling"),
    nearest: (candidate) => ({ maxTechnique: techniquesIn(candidate).at(-1) }),
  };
}

function scoreGoal(option: "minScore" | "maxScore", bound: number): Promised {
  const sign = option === "minScore" ? 1 : -1;
  return {
    needs: "difficulty",
    shortfall: ({ grading }) => TUNING.cost.scorePoint * Math.max(0, sign * (bound - grading.score)),
    fault: ({ grading }) => ({
      code: "score-out-of-range",
      message: `The score is ${grading.score}, but must be at ${sign > 0 ? "least" : "most"} ${bound}.`,
    }),
    nearest: ({ grading }) => ({ [option]: grading.score }),
  };
}

const DIFFICULTY_GOALS: OptionGoals = {
  grade: (grade) => ({
    needs: "difficulty",
    shortfall: ({ grading }) =>
      TUNING.cost.wrongGrade * Math.abs(GRADES.indexOf(grading.grade) - GRADES.indexOf(grade)),
    fault: ({ grading }) => ({ code: "wrong-grade", message: `The grade is ${grading.grade}, not ${grade}.` }),
    nearest: ({ grading }) => ({ grade: grading.grade }),
  }),
  minScore: (least) => scoreGoal("minScore", least),
  maxScore: (most) => scoreGoal("maxScore", most),
  technique: (id) => ({
    needs: "grading",
    shortfall: ({ grading }) => (grading.techniqueCounts[id] ? 0 : TUNING.cost.wrongGrade),
    fault: () => ({ code: "technique-unused", message: `The chart does not need the technique ${id}.` }),
  }),
  techniques: (ids) => ({
    ...noneOfThese((id) => !ids.includes(id), "technique-not-allowed", "not among those allowed"),
    nearest: (candidate) => ({ techniques: [...new Set([...ids, ...techniquesIn(candidate)])] }),
  }),
  minKeySteps: (least) => ({
    needs: "grading",
    shortfall: ({ grading }) => TUNING.cost.missingKeyStep * Math.max(0, least - grading.keySteps),
    fault: ({ grading }) => ({
      code: "few-key-steps",
      message: `The chart has ${countOf(grading.keySteps, "key step")}, but must have at least ${least}.`,
    }),
    nearest: ({ grading }) => ({ minKeySteps: grading.keySteps }),
  }),
  firstKeyStep: (latest, { area }) => ({
    needs: "grading",
    shortfall: ({ grading }) => area * Math.max(0, grading.firstKeyStep - latest),
    fault: ({ grading }) => ({
      code: "late-key-step",
      message: `The first key step comes after ${percent(grading.firstKeyStep)} of the cells, but must come by ${percent(latest)}.`,
    }),
    nearest: ({ grading }) => ({ firstKeyStep: roundedUp(grading.firstKeyStep) }),
  }),
};
