import { concessionsTo } from "../../engines/generator/briefs.js";
import { Ceiling } from "../../engines/generator/ceiling.js";
import { tierOf } from "../../engines/generator/judge.js";
import { scoreBounds } from "../../engines/grader/score.js";
import { TRIALS } from "../../engines/grader/trials/index.js";
import { designOf } from "../../families/registry.js";
import { GRADES, type Grade } from "../../model/chart.js";
import type { ChartOptions } from "../../model/options.js";
import type { Problem } from "../../model/problem.js";
import { listTechniques } from "../grade.js";

/** The ceiling that a chart of these options is promised to keep under. */
export function promisedCeiling(options: ChartOptions): Ceiling {
  return new Ceiling(
    { ...options, ...concessionsTo(options, designOf(options.family)) },
    listTechniques(options.family),
  );
}

/** The first reason why no chart can have the difficulty asked for, of those that need no search. */
export function findDifficultyConflict(options: ChartOptions): Problem | undefined {
  const { family, technique, maxTechnique } = options;
  const known = listTechniques(family).map(({ id }) => id);
  const stranger = [technique, maxTechnique].find((id) => id !== undefined && !known.includes(id));
  if (stranger !== undefined) {
    const message = `There is no technique "${stranger}" in ${family}. Choose from ${known.join(", ")}.`;
    return { code: "unknown-technique", message };
  }
  const message = findClash(options);
  return message === undefined ? undefined : { code: "conflicting-options", message };
}

function findClash(options: ChartOptions): string | undefined {
  const { family, width, height, grade, technique, maxWhatIfs, minScore = 0, maxScore = Infinity } = options;
  const ceiling = promisedCeiling(options);
  const tier = technique === undefined ? "easy" : (tierOf(listTechniques(family), technique) ?? "easy");
  if (grade && isAbove(tier, grade)) return `The technique ${technique} is ${tier}, so no ${grade} chart needs it.`;
  if (
    technique !== undefined &&
    (!ceiling.allows(technique) || (maxWhatIfs === 0 && TRIALS.some(({ id }) => id === technique)))
  )
    return `A chart cannot need the technique ${technique} and stay under the ceiling.`;
  if (grade && isAbove(grade, ceiling.grade))
    return `No ${grade} chart stays under the ceiling, which allows ${ceiling.grade} at the most.`;
  const [lowest, highest] = [grade ?? tier, grade ?? ceiling.grade];
  const { least } = scoreBounds(lowest, width * height);
  if (maxScore < least) return `A chart that is ${lowest} scores at least ${least}, so not at most ${maxScore}.`;
  const { most } = scoreBounds(highest, width * height);
  const which = highest === "expert" ? "" : ` that is ${highest}`;
  return minScore > most
    ? `No ${width}x${height} chart${which} can score more than ${most}, so none scores ${minScore}.`
    : undefined;
}

function isAbove(grade: Grade, other: Grade): boolean {
  return GRADES.indexOf(grade) > GRADES.indexOf(other);
}
