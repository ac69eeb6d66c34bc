import { LAND_CELL, SEA_CELL } from "../../model/cell-state.js";
import type { Ending } from "../../model/chart.js";
import { drawEnding } from "../../model/grid.js";
import type { Random } from "../../model/random.js";
import { findSplitSea } from "../checker/ending.js";
import type { Moves } from "./anneal.js";
import { Candidate, NEEDS, type Need } from "./candidate.js";
import type { Design, Look } from "./design.js";
import type { Goal } from "./goals.js";
import type { Judge } from "./judge.js";
import { Mender } from "./mender.js";
import { isRoomy, type Request } from "./request.js";
import { Sketch, terrainOf } from "./sketch.js";
import { type Stage, TUNING } from "./tuning.js";

/** Draws an ending, gives it true clues, and varies both. So every candidate has a solution, though it may have more. */
export class EndingMoves implements Moves {
  readonly stages: readonly Stage[];
  readonly order: readonly Need[];
  readonly goals: readonly Goal[];
  private readonly sketch: Sketch;
  private readonly mender: Mender;

  constructor(
    private readonly request: Request<Design>,
    private readonly judge: Judge,
    private readonly look: Look,
    private readonly random: Random,
  ) {
    const { min, max } = request.areas;
    this.stages = TUNING.endings.stages(request.options.grade ?? "hard", request.design.lookPolish);
    // Where the grader stands in for the solver's propagation, how far it gets is known before any count.
    this.order = request.design.numbersPerIsland > 0 ? NEEDS : ["clues", "ending", "reasoning", ...NEEDS];
    this.sketch = new Sketch(request);
    this.mender = new Mender(this.sketch, request.design, { min, max: Math.min(max, look.maxIsland) }, random);
    this.goals = look.goals;
  }

  begin(): Candidate | undefined {
    const { request, judge, random } = this;
    const { options, board, area } = request;
    // A layout that is nearly a chart already has so few endings that no random walk will find one.
    const isDrawn =
      this.draw(options.ending) || (options.layout && !options.ending && this.draw(judge.layoutEnding(random)));
    let candidate = isDrawn ? this.withClues(board.cells) : undefined;
    // Mending alone gives a small board the same few endings.
    for (let left = isRoomy(board) ? 0 : random.below(4 * area); candidate && left > 0; left--)
      candidate = this.vary(candidate, random.pick(board.cells), false) ?? candidate;
    return candidate;
  }

  vary(candidate: Candidate, focus: number, fewerClues: boolean): Candidate | undefined {
    const { request, sketch, random } = this;
    const shares = TUNING.endings;
    this.judge.spend(TUNING.work.move * request.area);
    sketch.terrain = candidate.terrain.slice();
    sketch.clues = candidate.clues.slice();
    if (request.isSited) {
      sketch.sites.fill(0);
      for (const cell of candidate.places) sketch.sites[cell] = 1;
    }
    if (fewerClues && request.design.numbersPerIsland === 0 && random.chance(shares.drop))
      return this.dropClue(candidate, focus);
    const mayAddSites = request.isSited && request.design.numbersPerIsland === 0;
    if (request.options.ending || random.chance(mayAddSites ? shares.sitedClue : shares.clue)) {
      const cell = this.landNear(focus);
      if (cell === undefined) return undefined;
      return request.isSited && random.chance(shares.site)
        ? this.moveSite(candidate, cell)
        : this.changeClues(candidate, cell);
    }
    const cell = random.chance(shares.beside) ? request.board.near(focus, 1, random) : focus;
    return sketch.sites[cell] ? this.moveSite(candidate, cell) : this.reshape(candidate, cell);
  }

  /** Starts afresh from an ending, or from open sea. */
  private draw(ending: Ending | undefined): boolean {
    const { request, sketch, mender, random } = this;
    const { board, pinned, isSited, area, design } = request;
    sketch.terrain = terrainOf(board, ending);
    sketch.clues = request.given.slice();
    sketch.sites.fill(0);
    for (const cell of pinned) [sketch.terrain[cell], sketch.sites[cell]] = [LAND_CELL, 1];
    // Any sea that the layout cuts off can only be land.
    const isLand = (row: number, col: number): boolean => sketch.terrain[board.indexOf({ row, col })] === LAND_CELL;
    for (const { cells } of pinned.size > 0 ? findSplitSea(drawEnding(board, isLand)) : [])
      for (const cell of cells) sketch.terrain[board.indexOf(cell)] = LAND_CELL;
    if (!sketch.terrain.includes(SEA_CELL)) return false;
    if (isSited && !ending) this.scatterSites(this.look.sites - pinned.size);
    // A thin board has no pool to start an island from.
    if (!sketch.terrain.includes(LAND_CELL)) random.shuffle([...board.cells]).some((cell) => mender.flip(cell));
    // Pinned clues leave few ways to mend a fault, and a fresh start would only meet them again.
    return this.mend(board.cells, design.mendingSteps.start * (area + 20) * (pinned.size > 0 ? 4 : 1));
  }

  private scatterSites(count: number): void {
    const { request, sketch } = this;
    const { sides, cells } = request.board;
    let left = count;
    for (const cell of this.random.shuffle([...cells])) {
      if (left <= 0) return;
      const images = request.imagesAt(cell);
      const isApart = sides.every((side) => !sketch.sites[cell + side] && !images.includes(cell + side));
      if (isApart && this.mender.resite([], images)) left -= images.length;
    }
  }

  private reshape(base: Candidate, cell: number): Candidate | undefined {
    const { sketch, mender, random } = this;
    if (!random.chance(TUNING.endings.swap) && mender.flip(cell)) return this.finish(base, [cell]);
    // Most of the sea is a single strand, which can be blocked only if a way round is opened.
    const other = sketch.board.near(cell, 1, random);
    if (sketch.terrain[other] === sketch.terrain[cell]) return undefined;
    const [sunk, raised] = sketch.terrain[cell] === LAND_CELL ? [cell, other] : [other, cell];
    return mender.flip(sunk) && mender.flip(raised) ? this.finish(base, [sunk, raised]) : undefined;
  }

  private landNear(focus: number): number | undefined {
    const { terrain, board } = this.sketch;
    for (let tries = 0, cell = focus; tries < 8; cell = board.near(focus, tries++ < 4 ? 1 : 2, this.random))
      if (terrain[cell] === LAND_CELL) return cell;
    return undefined;
  }

  private changeClues(base: Candidate, cell: number): Candidate | undefined {
    const { sketch } = this;
    sketch.begin();
    sketch.measure(cell);
    this.request.design.varyClues(sketch, cell, this.random);
    return sketch.island.some((each) => sketch.clues[each] !== base.clues[each]) ? this.candidate() : undefined;
  }

  private dropClue(base: Candidate, cell: number): Candidate | undefined {
    const { request, sketch } = this;
    if (!sketch.clues[cell]) return undefined;
    if (request.isSited) return this.replaceSites(base, request.imagesAt(cell), []);
    sketch.clues[cell] = undefined;
    return this.candidate();
  }

  /** Removes the site at a land cell, or puts one there, which most often takes the place of another of its island. */
  private moveSite(base: Candidate, cell: number): Candidate | undefined {
    const { request, sketch, random } = this;
    if (sketch.sites[cell]) return this.replaceSites(base, request.imagesAt(cell), []);
    sketch.begin();
    sketch.measure(cell);
    const others = sketch.island.filter((other) => sketch.sites[other] && !request.pinned.has(other));
    const from =
      others.length > 0 && random.chance(TUNING.endings.replace) ? request.imagesAt(random.pick(others)) : [];
    return this.replaceSites(base, from, request.imagesAt(cell));
  }

  private replaceSites(base: Candidate, from: readonly number[], to: readonly number[]): Candidate | undefined {
    return this.mender.resite(from, to) && this.finish(base, [...from, ...to]);
  }

  private mend(cells: readonly number[], steps: number): boolean {
    const before = this.mender.steps;
    const isMended = this.mender.mend(cells, steps);
    this.judge.spend(TUNING.work.mendingStep * (this.mender.steps - before));
    return isMended;
  }

  private finish({ terrain, clues }: Candidate, touched: readonly number[]): Candidate | undefined {
    const { request, sketch } = this;
    // Large islands take longer to mend.
    const steps = request.design.mendingSteps.move * Math.max(1, request.areas.min - 4);
    if (!this.mend(touched, steps * touched.length)) return undefined;
    const changed = request.board.cells.filter(
      (cell) => sketch.terrain[cell] !== terrain[cell] || (request.isSited && !sketch.sites[cell] !== !clues[cell]),
    );
    return changed.length > 0 ? this.withClues(changed) : undefined;
  }

  /** Brings the clues up to date on the islands in and beside the changed cells. */
  private withClues(changed: readonly number[]): Candidate | undefined {
    const { request, sketch, random } = this;
    for (const cell of changed)
      if (request.isSited ? !sketch.sites[cell] : sketch.terrain[cell] === SEA_CELL) sketch.clues[cell] = undefined;
    sketch.begin();
    for (const cell of changed)
      for (const near of request.board.within(cell, 1))
        if (sketch.measure(near)) request.design.writeClues(sketch, random);
    return this.candidate();
  }

  private candidate(): Candidate | undefined {
    const { clues, terrain } = this.sketch;
    return terrain.includes(LAND_CELL) ? new Candidate(this.request, this.judge, clues, terrain) : undefined;
  }
}
