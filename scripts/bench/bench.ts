import type { Build, Library, Run } from "../support/built.js";
import { type Answer, type CorpusChart, type CorpusFile, faultIn, readCorpus } from "../support/corpus.js";
import type { Referee, Solver } from "../support/referee.js";
import { duration, figure, mean, printTable } from "./figures.js";
import { standInsFor } from "./stand-ins.js";
import type { Sides } from "./turns.js";

export interface BenchOptions {
  readonly corpus?: string;
  readonly peer?: string;
  readonly generatorPeer?: string;
  readonly timeout: number;
  /** In per cent. */
  readonly sample: number;
}

export type Bound = ({ readonly atLeast: number } | { readonly atMost: number }) & { readonly aim?: number };

/** What the sections share: the builds, the charts, the referee's times, and the results so far. */
export class Bench {
  readonly library: Library;
  /** The referee's answers, for the files that it has been through. */
  readonly refereed = new Map<CorpusFile, Answer[]>();
  /** R, in milliseconds: the referee's mean time on the corpus's Pairs. */
  readonly unit?: number;
  private readonly files = new Map<CorpusFile, CorpusChart[]>();
  private readonly targets: string[][] = [];
  private readonly comparisons: string[][] = [];
  private readonly faults: string[] = [];

  constructor(
    readonly options: BenchOptions,
    readonly builds: Sides<Build>,
    readonly referee?: Referee,
  ) {
    this.library = builds.ours.library;
    if (referee && options.corpus) this.unit = mean(this.askReferee(referee, "pairs").map(({ ms }) => ms));
  }

  /** An amount of work, cut down to the sample. */
  scaled(amount: number): number {
    return Math.ceil((amount * this.options.sample) / 100);
  }

  /** The sample of a list, spread evenly over it. */
  sample<T>(items: readonly T[]): T[] {
    return items.filter((_, index) => this.scaled(index + 1) > this.scaled(index));
  }

  /** A file of the corpus, or its stand-in. */
  charts(file: CorpusFile): CorpusChart[] {
    const { corpus } = this.options;
    const sample = <T>(items: readonly T[]): T[] => this.sample(items);
    const charts = this.files.get(file) ?? (corpus ? sample(readCorpus(corpus, file)) : standInsFor(file, sample));
    this.files.set(file, charts);
    return charts;
  }

  askReferee(referee: Solver, file: CorpusFile): Answer[] {
    const known = this.refereed.get(file);
    if (known) return known;
    const charts = this.charts(file);
    referee(charts[0].puzzle, 1);
    const answers = charts.map(({ puzzle }) => referee(puzzle, this.options.timeout));
    this.checkAnswers("the referee", charts, answers);
    this.refereed.set(file, answers);
    return answers;
  }

  /** For a table. */
  inR(ms: number): string {
    return this.unit === undefined ? "" : figure(ms / this.unit);
  }

  checkAnswers(solver: string, charts: readonly CorpusChart[], answers: readonly Answer[]): void {
    charts.forEach((chart, index) => {
      const fault = faultIn(answers[index], chart);
      this.check(fault === undefined, `${solver} on ${fault}`);
    });
  }

  check(isRight: boolean, fault: string): void {
    if (!isRight) this.faults.push(fault);
  }

  checkExit(what: string, run: Run, ...codes: number[]): Run {
    this.check(codes.includes(run.code ?? -1), `${what} exited with ${run.code}: ${run.stderr.trim().split("\n")[0]}`);
    return run;
  }

  target(name: string, value: number, unit: string, bound: Bound): void {
    const [sign, limit] = "atLeast" in bound ? [">=", bound.atLeast] : ["<=", bound.atMost];
    const reaches = (goal: number): boolean => (sign === ">=" ? value >= goal : value <= goal);
    const verdict = reaches(limit)
      ? bound.aim !== undefined && reaches(bound.aim)
        ? "met, and the aim"
        : "met"
      : "SHORT";
    const show = (amount?: number): string => (amount === undefined ? "" : `${figure(amount)}${unit}`);
    this.targets.push([name, show(value), `${sign} ${show(limit)}`, show(bound.aim), verdict]);
  }

  targetInR(name: string, ms: number, bound: Bound): void {
    if (this.unit !== undefined) this.target(name, ms / this.unit, " R", bound);
  }

  /** Records how many times faster than the baseline we are, if there is one. A bound makes that a target. */
  compare(name: string, times: Sides<readonly number[]>, measure: typeof mean, bound?: Bound): void {
    if (!times.baseline) return;
    const [ours, theirs] = [times.ours, times.baseline].map((side) => measure(side));
    this.comparisons.push([name, duration(ours), duration(theirs), figure(theirs / ours)]);
    if (bound) this.target(`${name}, against the baseline`, theirs / ours, "x", bound);
  }

  /** Prints the comparisons, the targets and the faults, and says whether every answer was right. */
  conclude(): boolean {
    printTable("Against the baseline", [["Work", "Skerry", "Baseline", "Times faster"], ...this.comparisons]);
    printTable("Targets", [["Target", "Measured", "Must reach", "Aim", "Verdict"], ...this.targets]);
    console.log(
      this.unit === undefined
        ? "\nTargets in R were skipped, as R needs both --corpus and --referee."
        : `\nR was ${duration(this.unit)}.`,
    );
    console.log(this.faults.length === 0 ? "\nEvery answer was right." : `\nWRONG:\n${this.faults.join("\n")}`);
    return this.faults.length === 0;
  }
}
