import { type Assignment, FALSE, TRUE, UNASSIGNED } from "../core/assignment.js";
import type { BitBoard } from "../core/board.js";
import type { Budget } from "../core/budget.js";
import type { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { fails, holds, isPositive, type Literal, variableOf } from "../core/literals.js";
import type { Propagator } from "../core/propagator.js";
import { type Layout, NO_VARIABLE } from "../islands/layout.js";
import type { Coast } from "./coast.js";

/** Two islands that touch at a corner, or a coastal island and the rim, with the variables that say so. */
interface Link {
  readonly from: number;
  readonly to: number;
  readonly causes: readonly [number, number];
  /** Of the later cause, on the trail. */
  readonly position: number;
}

/* A note: the two ends of a link that would close a ring, and the other variable that would make it. */
const FROM = 0;
const TO = 1;
const HELD = 2;

/**
 * Islands that touch at corners, and the rim, form chains, and no chain may close into a ring. An island is connected
 * however it comes to lie, so a ring is a closed curve that keeps to land, corners and the rim. Where two of its
 * islands touch, the other two cells at that corner are sea, one on each side of the curve: the sea would be in two.
 *
 * The rule of one sea finds the same only once all of the curve is land.
 */
export class Chains implements Propagator {
  private readonly assignment: Assignment;
  private readonly budget: Budget;
  private readonly corners: readonly number[];
  /** Islands go by the index of their window, and the rim comes after them. */
  private readonly rim: number;
  /** In the order of the trail. They make a forest. */
  private readonly links: Link[] = [];
  /** By island: a name that it shares with the rest of its chain. */
  private readonly chainOf: Int32Array;
  /** Whether chains have grown since every held cell was last looked at. */
  private hasGrown = false;

  constructor(
    { assignment, budget }: Engine,
    private readonly board: BitBoard,
    private readonly layout: Layout,
    private readonly coast: Coast,
    private readonly cause: number,
  ) {
    this.assignment = assignment;
    this.budget = budget;
    this.corners = [-board.stride - 1, -board.stride + 1, board.stride - 1, board.stride + 1];
    this.rim = layout.windows.length;
    this.chainOf = Int32Array.from({ length: this.rim + 1 }, (_, island) => island);
  }

  notice(literal: Literal): boolean {
    const { layout, coast, links } = this;
    const variable = variableOf(literal);
    const position = this.assignment.positions[variable];
    // The trail is heard in order, so a link that is no earlier than this literal has been undone.
    if (links.length > 0 && links[links.length - 1].position >= position) this.dropLinksFrom(position);
    if (!isPositive(literal)) return true;
    if (layout.has(variable)) return this.noticeHeld(variable, position);
    const island = variable - coast.first;
    return island < 0 || island >= this.rim || this.link(island, this.rim, variable, NO_VARIABLE);
  }

  propagate(): boolean {
    if (!this.hasGrown) return true;
    this.hasGrown = false;
    const { assignment, chainOf, coast, rim, layout } = this;
    const { values } = assignment;
    for (let island = 0; island < rim; island++) {
      if (chainOf[island] !== chainOf[rim] || values[holds(coast.first + island)] === TRUE) continue;
      this.forbid(coast.first + island, island, rim, NO_VARIABLE);
    }
    this.budget.spend(4 * this.board.cells.length);
    for (const cell of this.board.cells) {
      const held = layout.holderOf(cell, values);
      if (held !== NO_VARIABLE) this.keepApart(held);
    }
    return true;
  }

  forget(): void {
    this.hasGrown = false;
  }

  explain(_: Literal, note: number, causes: IntList): void {
    const { items } = this.assignment.notes;
    causes.push(items[note + HELD]);
    this.addPath(items[note + FROM], items[note + TO], undefined, causes);
  }

  private noticeHeld(held: number, position: number): boolean {
    const { layout } = this;
    const { values, positions } = this.assignment;
    for (const corner of this.corners) {
      const other = layout.holderOf(this.cornerOf(held, corner), values);
      if (other === NO_VARIABLE || positions[other] > position) continue;
      if (layout.islandOf(other) === layout.islandOf(held)) continue;
      if (!this.link(layout.islandOf(held), layout.islandOf(other), held, other)) return false;
    }
    this.keepApart(held);
    return true;
  }

  /** No other island of its chain holds a cell at a corner of this one. Those that do so already are links. */
  private keepApart(held: number): void {
    const { layout, chainOf } = this;
    const { starts, owners } = layout;
    const { values } = this.assignment;
    const island = layout.islandOf(held);
    for (const corner of this.corners) {
      const cell = this.cornerOf(held, corner);
      if (values[holds(cell)] === FALSE) continue;
      for (let at = starts[cell]; at < starts[cell + 1]; at++) {
        if (values[holds(owners[at])] !== UNASSIGNED) continue;
        const other = layout.islandOf(owners[at]);
        if (other !== island && chainOf[other] === chainOf[island]) this.forbid(owners[at], island, other, held);
      }
    }
  }

  /** The board's first cell has a corner before cell 0, which is padding too. */
  private cornerOf(held: number, corner: number): number {
    return Math.max(0, this.layout.cellAt(held) + corner);
  }

  /** `latest` has just been noticed. False if the link closes a ring. */
  private link(from: number, to: number, latest: number, other: number): boolean {
    if (this.chainOf[from] === this.chainOf[to]) return this.forbid(latest, from, to, other);
    this.links.push({ from, to, causes: [latest, other], position: this.assignment.positions[latest] });
    this.merge(from, to);
    this.hasGrown = true;
    return true;
  }

  private merge(from: number, to: number): void {
    const { chainOf } = this;
    this.budget.spend(chainOf.length >> 1);
    const lost = chainOf[from];
    for (let island = 0; island < chainOf.length; island++) if (chainOf[island] === lost) chainOf[island] = chainOf[to];
  }

  private dropLinksFrom(position: number): void {
    const { links, chainOf } = this;
    while (links.length > 0 && links[links.length - 1].position >= position) links.pop();
    for (let island = 0; island < chainOf.length; island++) chainOf[island] = island;
    for (const { from, to } of links) this.merge(from, to);
  }

  private forbid(variable: number, from: number, to: number, held: number): boolean {
    const { notes } = this.assignment;
    const note = notes.length;
    notes.push(from);
    notes.push(to);
    notes.push(held);
    return this.assignment.imply(fails(variable), this.cause, note);
  }

  /** A forest has one path between two islands, so it is still the one that the deduction rested on. */
  private addPath(island: number, goal: number, cameBy: Link | undefined, causes: IntList): boolean {
    if (island === goal) return true;
    for (const link of this.links) {
      if (link === cameBy || (link.from !== island && link.to !== island)) continue;
      if (!this.addPath(link.from + link.to - island, goal, link, causes)) continue;
      causes.push(link.causes[0]);
      causes.push(link.causes[1]);
      return true;
    }
    return false;
  }
}
