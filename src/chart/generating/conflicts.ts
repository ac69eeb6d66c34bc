import { Candidate } from "../../engines/generator/candidate.js";
import { findBadOption, findConflict } from "../../engines/generator/conflicts.js";
import type { Design } from "../../engines/generator/design.js";
import { allowedBy } from "../../engines/generator/difficulty.js";
import { FORM_GOALS, goalsFrom } from "../../engines/generator/goals.js";
import { Request } from "../../engines/generator/request.js";
import { terrainOf } from "../../engines/generator/sketch.js";
import { scoreBounds } from "../../engines/grader/score.js";
import { designOf, familyOf } from "../../families/registry.js";
import { GRADES, type Grade } from "../../model/chart.js";
import type { ChartOptions } from "../../model/options.js";
import { type Problem, SkerryError } from "../../model/problem.js";
import { GraderAndSolver, rankedTechniques } from "./judge.js";

/** These settle only land, or only go on from sea that is there. Every chart has sea, so alone they solve none. */
export const CANNOT_START_THE_SEA: readonly string[] = [
  "island-exit",
  "avoid-pool",
  "sea-exit",
  "dead-end",
  "sea-pocket",
  "landlocked",
  "sea-cut",
  "tight-room",
  "pool-owner",
  "shared-route",
  "arrow-step",
  "l-exit",
];

/** Throws a SkerryError if the options are malformed, or plainly cannot all be met. */
export function soundRequest(options: ChartOptions): Request<Design> {
  const bad = findBadOption(familyOf(options.family).rules, options);
  if (bad) throw new SkerryError(bad.code, bad.message);
  const request = new Request(options, designOf(options.family));
  const conflict = conflictIn(request);
  if (conflict) throw new SkerryError(conflict.code, conflict.message);
  return request;
}

/** The first reason why no chart can meet a request, of those that need no search. */
export function conflictIn(request: Request<Design>): Problem | undefined {
  return (
    findConflict(familyOf(request.options.family).rules, request) ??
    findUnfitEnding(request) ??
    findDifficultyConflict(request)
  );
}

/** The first limit on the islands' areas that a drawn ending breaks. */
function findUnfitEnding(request: Request): Problem | undefined {
  const { ending } = request.options;
  if (!ending) return undefined;
  const drawing = new Candidate(
    request,
    new GraderAndSolver(request, {}),
    request.given,
    terrainOf(request.board, ending),
  );
  return goalsFrom(FORM_GOALS, request)
    .find((goal) => goal.needs === "ending" && goal.shortfall(drawing, 0) > 0)
    ?.fault(drawing);
}

function findDifficultyConflict(request: Request): Problem | undefined {
  const { family, technique, maxTechnique, techniques = [] } = request.options;
  const known = rankedTechniques(family).map(({ id }) => id);
  const stranger = [technique, maxTechnique, ...techniques].find((id) => id !== undefined && !known.includes(id));
  if (stranger !== undefined) {
    const message = `There is no technique "${stranger}" in ${family}. Choose from ${known.join(", ")}.`;
    return { code: "unknown-technique", message };
  }
  const message = findClash(request);
  return message === undefined ? undefined : { code: "conflicting-options", message };
}

function findClash({ options, area }: Request): string | undefined {
  const {
    family,
    width,
    height,
    grade,
    technique,
    techniques,
    minScore = 0,
    maxScore = Infinity,
    minKeySteps = 0,
    firstKeyStep = 1,
  } = options;
  const all = rankedTechniques(family);
  const allowed = allowedBy(options, all);
  const tier = all.find(({ id }) => id === technique)?.tier ?? "easy";
  if (grade && isAbove(tier, grade)) return `The technique ${technique} is ${tier}, so no ${grade} chart needs it.`;
  if (technique !== undefined && techniques?.includes(technique) === false)
    return `The technique ${technique} must be among those allowed.`;
  if (technique !== undefined && !allowed.some(({ id }) => id === technique))
    return `A chart cannot need the technique ${technique} and stay under the ceiling.`;
  const usable = allowed.filter((each) => !grade || !isAbove(each.tier, grade));
  if (usable.every(({ id }) => CANNOT_START_THE_SEA.includes(id))) {
    const [example] = all.filter(({ id }) => id.startsWith("finished"));
    return `No chart can be solved by the techniques allowed, as none of them can mark the first cell of sea. Add one that can, such as ${example.id}.`;
  }
  const ceiling = allowed[allowed.length - 1].tier;
  if (grade && techniques && !allowed.some((each) => each.tier === grade))
    return `None of the techniques allowed is ${grade}, so no chart of them is.`;
  if (grade && isAbove(grade, ceiling))
    return `No ${grade} chart stays under the ceiling, which allows ${ceiling} at the most.`;
  const hasKeyStep = minKeySteps > 0 || firstKeyStep < 1;
  const [lowest, highest] = [grade ?? (hasKeyStep && tier === "easy" ? "medium" : tier), grade ?? ceiling];
  if (hasKeyStep && highest === "easy") return "An easy chart has no key step.";
  if (minKeySteps >= area) return `A ${width}x${height} chart has too few cells for ${minKeySteps} key steps.`;
  const { least } = scoreBounds(lowest, area);
  if (maxScore < least) return `A chart that is ${lowest} scores at least ${least}, so not at most ${maxScore}.`;
  const { most } = scoreBounds(highest, area);
  const which = highest === "expert" ? "" : ` that is ${highest}`;
  return minScore > most
    ? `No ${width}x${height} chart${which} can score more than ${most}, so none scores ${minScore}.`
    : undefined;
}

function isAbove(grade: Grade, other: Grade): boolean {
  return GRADES.indexOf(grade) > GRADES.indexOf(other);
}
