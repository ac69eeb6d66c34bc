import { type Clue, numberOn } from "../../model/chart.js";
import { sequence, sumOf } from "../../model/numbers.js";
import type { Random } from "../../model/random.js";
import type { Moves } from "./anneal.js";
import { Candidate, NEEDS, type Need } from "./candidate.js";
import type { Design, Look } from "./design.js";
import { EndingMoves } from "./ending-moves.js";
import type { Goal } from "./goals.js";
import type { Judge } from "./judge.js";
import { between, clueShare } from "./look.js";
import type { Request } from "./request.js";
import { doubtOf } from "./solve-goals.js";
import { TUNING } from "./tuning.js";

/** Numbers by cell. */
type Numbers = Map<number, number>;

/**
 * Scatters the numbers that are wanted and moves them about, for families whose numbers add up to each island's area.
 * An ending whose islands all have five cells is hard to vary and keep whole, and its clues are not. But they may have
 * no solution.
 */
export class ClueMoves implements Moves {
  readonly stages = TUNING.clues.stages;
  /** The ending is known only once the solver has found it to be the only one. */
  readonly order: readonly Need[] = ["clues", "count", ...NEEDS];
  readonly goals: readonly Goal[];
  /** The numbers to choose from, rising, and what they should come to on average. */
  private readonly values: readonly number[];
  private readonly mean: number;
  /** What one clue must carry for the largest island to be sure of its area, whatever its partner. */
  private readonly leader: number;
  /** The share of the board that the numbers should add up to. */
  private readonly land: typeof TUNING.clues.land;
  private readonly type: "number" | "circle";
  private readonly freeCells: readonly number[];
  /** The kinds of change that the request leaves, each as often as it should be tried. */
  private readonly changes: readonly ((numbers: Numbers, cell: number, focus: number) => boolean)[];

  constructor(
    private readonly request: Request<Design>,
    private readonly judge: Judge,
    private readonly look: Look,
    private readonly random: Random,
  ) {
    const { options, design, board, pinned, barred, areas, area } = request;
    const { numbers, eachOnce, minLargest = 0, layout } = options;
    const parts = design.numbersPerIsland || 1;
    const { huddle, lopsided } = TUNING.clues;
    const range = TUNING.clues.range[areas.min >= huddle.from ? "large" : "usual"][design.numbersPerIsland];
    const [least, most] = [
      Math.max(1, Math.ceil((options.minIsland ?? 1) / parts)),
      Math.min(areas.max, area) - parts + 1,
    ];
    const run = (first: number): number[] => sequence(first, layout ? area : range);
    this.leader = minLargest - (parts - 1) * Math.min(...(numbers ?? [least]));
    const isLopsided = parts > 1 && areas.min >= huddle.from && !layout && random.chance(lopsided);
    const drawn = isLopsided ? [1, areas.min - 1, areas.min] : run(least);
    const values = numbers ?? [...drawn, Math.max(drawn[0], this.leader)];
    this.values = [...new Set(values)]
      .filter((value) => value <= most && (parts > 1 || value >= least))
      .sort((a, b) => a - b);
    const usual = numbers || isLopsided ? this.values : this.values.slice(0, range);
    this.mean = usual[0] + TUNING.clues.mean * (usual[usual.length - 1] - usual[0]);
    this.land = TUNING.clues[design.numbersPerIsland > 0 ? "land" : "numberedLand"];
    this.type = design.numberType(options) ?? "number";
    this.freeCells = board.cells.filter((cell) => !pinned.has(cell) && !barred.has(cell));
    const [mayMove, hasChoice] = [this.freeCells.length > 0, this.values.length > 1];
    const times = <T>(isOpen: boolean, count: number, change: T): T[] => new Array<T>(isOpen ? count : 0).fill(change);
    const { move, swap, rewrite, resize } = TUNING.clues.changes;
    this.changes = [
      ...times(mayMove, move, this.move),
      ...times(hasChoice, swap, this.swap),
      ...times(hasChoice && !eachOnce, rewrite, this.rewrite),
      ...times(mayMove && !eachOnce, resize, this.add),
      ...times(mayMove && !eachOnce, resize, this.remove),
    ];
    this.goals = this.goalsFor(request);
  }

  begin(): Candidate | undefined {
    const { request, judge, look, random } = this;
    // Random numbers in fixed places nearly always contradict one another, and those of a drawn ending never do.
    const drawn =
      request.pinned.size > 0 && !request.options.eachOnce && new EndingMoves(request, judge, look, random).begin();
    if (drawn) return this.candidateOf(numbersOf(drawn));
    for (let tries = 0; tries < TUNING.clues.scatters; tries++) {
      const candidate = this.candidateOf(this.scatter());
      if (candidate && doubtOf(candidate) !== "none") return candidate;
    }
    return undefined;
  }

  vary(candidate: Candidate, focus: number): Candidate | undefined {
    const { random, changes } = this;
    const numbers = numbersOf(candidate);
    const change = (): boolean =>
      changes.length > 0 &&
      numbers.size > 0 &&
      random.pick(changes).call(this, numbers, this.clueNear(numbers, focus), focus);
    // A second change gets over a contradiction between the two.
    const isChanged = change() && ((this.isWhole(numbers) && !random.chance(TUNING.clues.double)) || change());
    return this.candidateOf(isChanged ? numbers : undefined);
  }

  private goalsFor({ options, area, pinned, design }: Request): Goal[] {
    const { values, leader } = this;
    const { least, most, cost } = this.land;
    const land = ({ numbers }: Candidate): number => sumOf(numbers);
    const goals = [
      between("clues", land, pinned.size > 0 ? 0 : Math.floor(least * area), Math.ceil(most * area), cost),
    ];
    if (options.eachOnce) return [];
    if (leader > 0)
      goals.push(
        between(
          "clues",
          ({ numbers }) => Math.max(...numbers),
          Math.min(leader, values[values.length - 1]),
          Infinity,
          4 * TUNING.cost.missingLargest,
        ),
      );
    if (options.numbers)
      goals.push(
        between(
          "clues",
          ({ numbers }) => new Set(numbers).size,
          Math.min(values.length, 3),
          Infinity,
          4 * TUNING.cost.miss,
        ),
      );
    if (design.numbersPerIsland === 1 && values.length > 1) {
      const ones = ({ places, numbers }: Candidate): number[] => places.filter((_, index) => numbers[index] === 1);
      goals.push(clueShare("clues", ones, 0, options.maxOnesShare ?? 0.35));
    }
    return goals;
  }

  private candidateOf(numbers: Numbers | undefined): Candidate | undefined {
    const { request, judge, type } = this;
    const { rowOf, colOf } = request.board;
    judge.spend(TUNING.work.move * request.area);
    if (!numbers || numbers.size === 0 || !this.isWhole(numbers)) return undefined;
    // A board with no sea is legal, but no chart.
    if (sumOf([...numbers.values()]) >= request.area) return undefined;
    const clues = request.given.slice();
    for (const [cell, value] of numbers)
      clues[cell] ??= { row: rowOf[cell], col: colOf[cell], type, value } satisfies Clue;
    return new Candidate(request, judge, clues);
  }

  /** Random numbers for about as much land as a chart has, if they can be placed. */
  private scatter(): Numbers | undefined {
    const { request, random, values, freeCells } = this;
    const { options, pinned, given, area, layout } = request;
    const numbers: Numbers = new Map();
    const taken = layout.clues.map(numberOn);
    const leader = values.find((value) => value >= this.leader) ?? values[values.length - 1];
    const waiting = options.eachOnce
      ? random.shuffle(values.filter((value) => !taken.includes(value)))
      : this.leader > 0
        ? [leader]
        : [];
    const place = (cell: number): boolean => {
      const clue = given[cell];
      const value = clue ? (numberOn(clue) ?? 0) : (waiting.pop() ?? (options.eachOnce ? undefined : this.draw()));
      return value !== undefined && numbers.set(cell, value).size > 0;
    };
    if (!random.shuffle([...pinned]).every(place)) return undefined;
    const { least, most } = this.land;
    const land = area * (least + (most - least) * random.fraction());
    // If every island is large, only those that must stretch to the far side of the board have one shape.
    const isHuddled = request.areas.min >= TUNING.clues.huddle.from && request.design.numbersPerIsland > 0;
    const hub = isHuddled ? random.pick(request.board.cells) : undefined;
    for (let tries = 0; tries < 4 * area; tries++) {
      const mayGrow = !options.eachOnce && freeCells.length > 0 && sumOf([...numbers.values()]) + this.mean / 2 < land;
      if (waiting.length === 0 && numbers.size > 0 && this.isWhole(numbers) && !mayGrow) return numbers;
      if (freeCells.length === 0) break;
      // Otherwise a wide space with no clue is a pool that nothing reaches, so each clue goes to the emptiest of a few places.
      const cell = hub
        ? this.bestOf(freeCells, TUNING.clues.huddle.places, (each) => this.gap(each, hub))
        : this.bestOf(
            freeCells,
            1 + (freeCells.length >> 7),
            (each) => -Math.min(area, ...[...numbers.keys()].map((other) => this.gap(each, other))),
          );
      const images = request.imagesAt(cell);
      if (this.haveRoom(numbers, images) && !images.every(place)) break;
    }
    return undefined;
  }

  private move(numbers: Numbers, cell: number, focus: number): boolean {
    const { request, random } = this;
    const target = random.chance(TUNING.clues.leap) ? focus : request.board.near(cell, 1 + random.below(2), random);
    const [from, to] = [request.imagesAt(cell), request.imagesAt(target)];
    if (request.pinned.has(cell) || target === cell || from.length !== to.length) return false;
    const values = from.map((image) => numbers.get(image) as number);
    for (const image of from) numbers.delete(image);
    return this.haveRoom(numbers, to) && to.every((image, index) => numbers.set(image, values[index]));
  }

  private swap(numbers: Numbers, cell: number): boolean {
    const [other, value] = this.random.pick([...numbers]);
    if (this.request.given[cell] || this.request.given[other]) return false;
    numbers.set(other, numbers.get(cell) as number).set(cell, value);
    return true;
  }

  private rewrite(numbers: Numbers, cell: number): boolean {
    const value = this.values[this.placeOf(numbers.get(cell) as number) + this.random.pick([-2, -1, -1, 1, 1, 2])];
    return value !== undefined && !this.request.given[cell] && numbers.set(cell, value).size > 0;
  }

  private add(numbers: Numbers, _: number, focus: number): boolean {
    const images = this.request.imagesAt(focus);
    return this.haveRoom(numbers, images) && images.every((cell) => numbers.set(cell, this.draw()));
  }

  private remove(numbers: Numbers, cell: number): boolean {
    return !this.request.pinned.has(cell) && this.request.imagesAt(cell).every((image) => numbers.delete(image));
  }

  /** Many are small, and few large. */
  private draw(): number {
    const { random, values } = this;
    const spread = 3 * random.fraction() * random.fraction() + random.fraction() / 2;
    return values[this.placeOf(values[0] + spread * (this.mean - values[0]))];
  }

  /** Where the nearest value is in the list. */
  private placeOf(amount: number): number {
    return this.values.findLastIndex((value, place) => place === 0 || value + this.values[place - 1] <= 2 * amount);
  }

  /** Whether the numbers can be shared out among islands. */
  private isWhole({ size }: Numbers): boolean {
    return size % (this.request.design.numbersPerIsland || 1) === 0;
  }

  private haveRoom(numbers: Numbers, cells: readonly number[]): boolean {
    const { barred, board, options } = this.request;
    const isTaken = (cell: number): boolean => numbers.has(cell) || cells.includes(cell);
    const isApart = (cell: number): boolean =>
      options.adjacentStones || !board.sides.some((side) => isTaken(cell + side));
    return cells.every((cell) => !numbers.has(cell) && !barred.has(cell) && isApart(cell));
  }

  private clueNear(numbers: Numbers, focus: number): number {
    // A large board has more clues that are of no use to the focus.
    const contenders = this.random.chance(TUNING.clues.focused) ? Math.max(4, numbers.size >> 2) : 1;
    return this.bestOf([...numbers.keys()], contenders, (cell) => this.gap(cell, focus));
  }

  /** Of so many random cells, the one that costs least. */
  private bestOf(cells: readonly number[], count: number, costOf: (cell: number) => number): number {
    let best = this.random.pick(cells);
    for (let left = count - 1; left > 0; left--) {
      const other = this.random.pick(cells);
      if (costOf(other) < costOf(best)) best = other;
    }
    return best;
  }

  private gap(one: number, other: number): number {
    const { rowOf, colOf } = this.request.board;
    return Math.abs(rowOf[one] - rowOf[other]) + Math.abs(colOf[one] - colOf[other]);
  }
}

/** A layout's `?` counts as 0. */
function numbersOf({ places, puzzle }: Candidate): Numbers {
  return new Map(places.map((cell, index) => [cell, numberOn(puzzle.clues[index]) ?? 0]));
}
