import { type ClueFace, numberOn } from "../../../model/chart.js";
import { sequence } from "../../../model/numbers.js";
import type { Random } from "../../../model/random.js";
import type { Faces, Look } from "../design.js";
import type { Frame } from "../frame.js";

/** How many numbers there are to choose from, at the least, unless the options allow fewer. */
const LEAST_RANGE = 5;

/** What the clues of one attempt may say. */
export class Palette {
  readonly mayTouch: boolean;
  /** Rising. */
  readonly values: readonly number[];
  /** What the numbers should come to, on average. */
  readonly meanValue: number;
  /** The least area that the largest numbers should show. */
  readonly showpiece: number;
  /** What one clue must carry for the largest island to be sure of its area, whatever it is paired with, or else 0. */
  readonly leader: number;
  private readonly faces: Faces;
  /** How many numbers make up an island's area. */
  private readonly parts: number;

  constructor(
    private readonly frame: Frame,
    look: Look,
  ) {
    const { design, options } = frame;
    this.parts = Math.floor(design.cluesPerIsland);
    this.faces = design.facesFor(options);
    this.mayTouch = this.faces.mayTouch;
    this.values = this.faces.numbered ? this.valuesFor(look) : [];
    const [least = 0, most = least] = [this.values[0], this.values.at(-1)];
    this.leader = frame.tactics.range ? this.leaderBeside(least) : 0;
    const middle = least + 0.45 * (most - least);
    this.meanValue = options.numbers ? middle : Math.max(least, Math.min(look.meanIsland / this.parts, middle + 0.3));
    this.showpiece = options.numbers ? 0 : Math.min(look.showpiece, most);
  }

  /** Whether a clue's number is one that must be on the board exactly once. */
  isSingular(face: ClueFace): boolean {
    return this.frame.options.eachOnce === true && numberOn(face) !== undefined;
  }

  /** The faces to begin with, beyond the layout's. */
  required(): ClueFace[] {
    const { options, given, pinned } = this.frame;
    const { numbered } = this.faces;
    if (!numbered) return [];
    const taken = given.flatMap((clue) => (clue && numberOn(clue)) ?? []);
    if (options.eachOnce) return this.values.filter((value) => !taken.includes(value)).map(numbered);
    if (this.leader > this.values[0]) return [numbered(this.leader)];
    const least = Math.ceil(Math.max(options.minLargest ?? 0, pinned.size > 0 ? 0 : this.showpiece) / this.parts);
    const value = this.values.find((candidate) => candidate >= least);
    return !value || least <= 1 || taken.some((own) => own >= least) ? [] : new Array(this.parts).fill(numbered(value));
  }

  /** A face for a further clue, if there may be one. Numbers come to about `mean`, with many small and few large. */
  draw(random: Random, mean = Math.max(this.meanValue, 1.2 * this.values[0])): ClueFace | undefined {
    return this.faceWith(random, () => {
      const spread = random.fraction() * random.fraction() * 3 + random.fraction() * 0.5;
      const [least] = this.values;
      return this.placeOf(least + spread * (mean - least));
    });
  }

  /** A face to stand in for another. */
  redraw(face: ClueFace, random: Random): ClueFace | undefined {
    const value = numberOn(face);
    if (value === undefined) return this.draw(random);
    return this.faceWith(random, () => this.placeOf(value) + random.pick([-2, -1, -1, 1, 1, 2]));
  }

  private faceWith(random: Random, drawPlace: () => number): ClueFace | undefined {
    const { numbered, others } = this.faces;
    const { values } = this;
    const mayNumber = numbered && values.length > 0 && !this.frame.options.eachOnce;
    if (mayNumber && (others.length === 0 || random.chance(this.frame.tactics.numberedShare)))
      return numbered(values[Math.max(0, Math.min(values.length - 1, drawPlace()))]);
    return others.length > 0 ? random.pick(others) : undefined;
  }

  /** Where the nearest value is in the list. */
  private placeOf(amount: number): number {
    return this.values.findLastIndex((value, place) => place === 0 || value + this.values[place - 1] <= 2 * amount);
  }

  private valuesFor(look: Look): number[] {
    const { options, design, board, tactics } = this.frame;
    const { numbers, minIsland = 1, maxIsland = board.cells.length, minLargest = 0, layout } = options;
    const least = Math.ceil(Math.max(minIsland, design.smallestIsland) / this.parts);
    const most = maxIsland - this.parts + 1;
    if (numbers) {
      const fits = (value: number): boolean => value <= most && (this.parts > 1 || value >= least);
      return [...new Set(numbers)].filter(fits).sort((a, b) => a - b);
    }
    if (tactics.range) return this.fewValues(tactics.range).filter((value) => value <= most);
    // A layout may leave a wide space that only a large island can fill.
    const usualMost = layout
      ? board.cells.length
      : Math.max(
          look.maxIsland - this.parts + 1,
          least + LEAST_RANGE - 1,
          2 * least,
          Math.ceil((1.4 * minLargest) / this.parts),
        );
    return sequence(least, Math.min(most, usualMost) - least + 1);
  }

  /** One run of numbers for the least islands allowed, and one for the largest island. */
  private fewValues(range: number): number[] {
    const least = Math.max(1, Math.floor((this.frame.options.minIsland ?? 1) / this.parts));
    return [...new Set([...sequence(least, range), ...sequence(Math.max(least, this.leaderBeside(least)), range)])];
  }

  private leaderBeside(least: number): number {
    const { minLargest } = this.frame.options;
    return minLargest ? minLargest - (this.parts - 1) * least : 0;
  }
}
