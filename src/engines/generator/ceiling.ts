import { GRADES, type Grade } from "../../model/chart.js";
import type { ChartOptions } from "../../model/options.js";
import type { Problem } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { type Goal, STEP } from "./goal.js";
import type { Grading, Technique } from "./judge.js";

/** What a chart may need unless the request says otherwise. */
const USUAL_WHAT_IFS: Readonly<Record<Grade, number>> = { easy: 0, medium: 0, hard: 2, expert: 4 };

/** The name of the constraint that a ceiling sets. */
export const FAIRNESS = "fairness";

/** The most that a chart may ask of whoever solves it. */
export class Ceiling {
  /** The hardest grade that fits under it. */
  readonly grade: Grade;
  /** Whether the options set any ceiling at all. */
  readonly isSet: boolean;
  private readonly barred: readonly Technique[];
  private readonly isUsual: boolean;

  constructor(
    private readonly options: ChartOptions,
    techniques: readonly Technique[],
  ) {
    const { technique, maxTechnique, maxWhatIfs } = options;
    // The last technique is the search, which no player can follow. Whoever asks for it wants no fairness.
    this.isUsual = technique !== techniques.at(-1)?.id;
    const named = techniques.findIndex(({ id }) => id === maxTechnique);
    const last = named >= 0 ? named : techniques.length - (this.isUsual ? 2 : 1);
    const { tier } = techniques[last];
    this.barred = techniques.slice(last + 1);
    this.grade = tier === "expert" && maxWhatIfs === 0 ? "hard" : tier;
    this.isSet = this.barred.length > 0 || this.mostWhatIfs("expert") < Infinity;
  }

  /** A grade, or the hardest below it that fits. */
  lower(grade: Grade): Grade {
    return GRADES[Math.min(GRADES.indexOf(grade), GRADES.indexOf(this.grade))];
  }

  allows(technique: string): boolean {
    return !this.barred.some(({ id }) => id === technique);
  }

  findUnmet({ grade, whatIfs, techniqueCounts }: Grading): Problem[] {
    const problems: Problem[] = [];
    const most = this.mostWhatIfs(grade);
    if (whatIfs > most) {
      const message = `The chart needs ${countOf(whatIfs, "what-if")}, but may need at most ${most}.`;
      problems.push({ code: "too-many-what-ifs", message });
    }
    const hardest = this.barred.findLast(({ id }) => techniqueCounts[id]);
    if (hardest) {
      const message = `The chart needs the technique ${hardest.id}, which is above its ceiling.`;
      problems.push({ code: "technique-too-hard", message });
    }
    return problems;
  }

  /** For a proposal that is known to be unique. */
  goal(): Goal {
    const sparesMedium = this.barred.every(({ tier }) => tier === "hard" || tier === "expert");
    return {
      name: FAIRNESS,
      costly: true,
      shortfall: (proposal) => {
        if (sparesMedium && proposal.unsettled("medium").length === 0) return 0;
        const { grade, whatIfs, techniqueCounts } = proposal.grading;
        const cells = this.barred.reduce((sum, { id }) => sum + (techniqueCounts[id] ?? 0), 0);
        return STEP * (cells + Math.max(0, whatIfs - this.mostWhatIfs(grade)));
      },
      troubleSpots: (proposal) => proposal.unsettled("medium"),
    };
  }

  private mostWhatIfs(grade: Grade): number {
    return this.options.maxWhatIfs ?? (this.isUsual ? USUAL_WHAT_IFS[grade] : Infinity);
  }
}
