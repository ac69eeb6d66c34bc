import type { Library, Run } from "../support/built.js";
import { type Answer, type CorpusChart, type CorpusFile, faultIn, readCorpus } from "../support/corpus.js";
import { loadReferee } from "../support/referee.js";
import { duration, figure, mean, printTable } from "./figures.js";

export interface BenchOptions {
  readonly corpus: string;
  readonly referee: string;
  readonly peer?: string;
  readonly timeout: number;
  /** In per cent. */
  readonly sample: number;
}

export type Bound = ({ readonly atLeast: number } | { readonly atMost: number }) & { readonly aim?: number };

/** What the sections share: the options, the referee's times, and the targets and faults so far. */
export class Bench {
  readonly options: BenchOptions;
  readonly library: Library;
  private readonly targets: string[][] = [];
  private readonly faults: string[] = [];
  private readonly refereed = new Map<CorpusFile, Answer[]>();

  constructor(options: BenchOptions, library: Library) {
    this.options = options;
    this.library = library;
  }

  /** An amount of work, cut down to the sample. */
  scaled(amount: number): number {
    return Math.ceil((amount * this.options.sample) / 100);
  }

  /** A sample is spread evenly over the file. */
  charts(file: CorpusFile): CorpusChart[] {
    return readCorpus(this.options.corpus, file).filter((_, index) => this.scaled(index + 1) > this.scaled(index));
  }

  async refereeAnswers(file: CorpusFile): Promise<Answer[]> {
    const known = this.refereed.get(file);
    if (known) return known;
    const referee = await loadReferee(this.options.referee);
    const charts = this.charts(file);
    referee(charts[0].puzzle, 1);
    const answers = charts.map(({ puzzle }) => referee(puzzle, this.options.timeout));
    this.checkAnswers("the referee", charts, answers);
    this.refereed.set(file, answers);
    return answers;
  }

  /** R, in milliseconds: the referee's mean time on the published Pairs. */
  async unit(): Promise<number> {
    return mean((await this.refereeAnswers("pairs")).map(({ ms }) => ms));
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

  /** Prints the targets and the faults, and says whether every answer was right. */
  async conclude(): Promise<boolean> {
    printTable("Targets", [["Target", "Measured", "Must reach", "Aim", "Verdict"], ...this.targets]);
    if (this.refereed.has("pairs")) console.log(`\nR was ${duration(await this.unit())}.`);
    console.log(this.faults.length === 0 ? "\nEvery answer was right." : `\nWRONG:\n${this.faults.join("\n")}`);
    return this.faults.length === 0;
  }
}
