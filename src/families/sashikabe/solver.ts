import type { BitBoard } from "../../engines/solver/core/board.js";
import { IntList } from "../../engines/solver/core/buffers.js";
import type { Engine } from "../../engines/solver/core/engine.js";
import { ALWAYS, fails, holds, type Literal, NEVER, not, variableOf } from "../../engines/solver/core/literals.js";
import { Stencil } from "../../engines/solver/core/stencil.js";
import type { Encoding } from "../../engines/solver/encoding.js";
import type { Clue } from "../../model/chart.js";
import { DIRECTIONS } from "../../model/grid.js";

const ROLES = 5;

/* Directions are indexes into DIRECTIONS. */
const [UP, RIGHT] = [0, 1];
const opposite = (direction: number): number => direction ^ 2;
const sideways = (direction: number): number => direction ^ 1;

/**
 * Each land cell has one of five roles: it is a bend, or it is part of an arm that runs in one of four directions to
 * its bend. An island is an L exactly when the roles of all neighbours fit, so the rules are short clauses.
 */
class Roles {
  private readonly engine: Engine;
  private readonly board: BitBoard;
  /** Each role has a board's worth of variables, and they follow straight on from those for land. */
  private readonly plane: number;
  private readonly first: number;
  private readonly anyRole = new IntList();

  constructor(engine: Engine, board: BitBoard) {
    this.engine = engine;
    this.board = board;
    this.plane = 32 * board.words;
    this.first = engine.reserve(ROLES * this.plane);
    for (const cell of board.cells) {
      engine.open(variableOf(this.bend(cell)));
      for (let direction = 0; direction < 4; direction++) {
        if (board.has(cell + board.steps[direction])) engine.open(variableOf(this.arm(cell, direction)));
      }
    }
  }

  private arm(cell: number, direction: number): Literal {
    return holds(this.first + direction * this.plane + cell);
  }

  private bend(cell: number): Literal {
    return holds(this.first + 4 * this.plane + cell);
  }

  /** The neighbour in `direction` is part of an arm that runs into this cell. */
  private fedFrom(cell: number, direction: number): Literal {
    return this.arm(cell + this.board.steps[direction], opposite(direction));
  }

  /** The rules that are too long for the stencil. */
  requireRole(cell: number): void {
    const { engine, anyRole } = this;
    anyRole.length = 0;
    anyRole.push(fails(cell));
    anyRole.push(this.bend(cell));
    for (let direction = 0; direction < 4; direction++) anyRole.push(this.arm(cell, direction));
    engine.requireAny(anyRole);
    // Of two land cells that touch, one runs into the other.
    for (let direction = UP; direction <= RIGHT; direction++) {
      const ahead = cell + this.board.steps[direction];
      engine.require(fails(cell), fails(ahead), this.arm(cell, direction), this.fedFrom(cell, direction));
    }
  }

  /** How the role of any cell must fit those of its neighbours. */
  stencil(): Stencil {
    const stencil = new Stencil(this.engine.assignment, this.plane, 1 + ROLES);
    const { steps, cells } = this.board;
    const cell = cells[0];
    const bend = this.bend(cell);
    stencil.requireEither(not(bend), holds(cell));
    for (let direction = 0; direction < 4; direction++) {
      const arm = this.arm(cell, direction);
      const next = cell + steps[direction];
      stencil.requireEither(not(arm), holds(cell));
      stencil.requireEither(not(arm), not(bend));
      // An arm is one cell wide, and runs on until it meets its bend.
      stencil.requireEither(not(arm), holds(next));
      stencil.requireEither(not(arm), fails(cell + steps[sideways(direction)]));
      stencil.requireEither(not(arm), fails(cell - steps[sideways(direction)]));
      stencil.requireOneOf(not(arm), this.arm(next, direction), this.bend(next));
    }
    for (let direction = UP; direction <= RIGHT; direction++) {
      // No two cells run into each other, and none runs both ways.
      stencil.requireEither(not(this.arm(cell, direction)), not(this.fedFrom(cell, direction)));
      stencil.requireEither(not(this.arm(cell, direction)), not(this.arm(cell, opposite(direction))));
      // A bend has exactly one arm on each axis.
      stencil.requireOneOf(not(bend), this.fedFrom(cell, direction), this.fedFrom(cell, opposite(direction)));
      stencil.requireOneOf(not(bend), fails(cell + steps[direction]), fails(cell - steps[direction]));
    }
    return stencil;
  }

  requireClue(clue: Clue): void {
    const { engine, board } = this;
    const cell = board.cellAt(clue);
    if (clue.type === "arrow") {
      const direction = DIRECTIONS.indexOf(clue.direction);
      engine.require(this.arm(cell, direction));
      engine.require(fails(cell - board.steps[direction]));
    } else if (clue.type === "circle") {
      engine.require(this.bend(cell));
      if (clue.value !== undefined) this.requireArea(cell, clue.value);
    }
  }

  /** The two arms have `area - 1` cells between them, so one has at least n exactly when the other lacks `area - n`. */
  private requireArea(bend: number, area: number): void {
    const { engine, board } = this;
    if (area < 3 || area >= board.width + board.height) {
      engine.require();
      return;
    }
    const first = engine.reserve(5 * area);
    const upright = [ALWAYS, ALWAYS];
    for (let length = 2; length < area - 1; length++) {
      engine.open(first + length);
      upright.push(holds(first + length));
      engine.require(not(upright[length]), upright[length - 1]);
    }
    upright.push(NEVER, NEVER);
    const level = upright.map((_, length) => not(upright[area - length]));
    for (let direction = UP; direction <= RIGHT; direction++) {
      const atLeast = direction === UP ? upright : level;
      const ahead = this.measureArm(bend, direction, atLeast, first + (1 + direction) * area);
      const behind = this.measureArm(bend, opposite(direction), atLeast, first + (3 + direction) * area);
      for (let length = 2; length < area; length++) engine.require(not(atLeast[length]), ahead[length], behind[length]);
    }
  }

  /** For each n, a literal for "an arm leaves the bend in `direction` and has at least n cells". */
  private measureArm(bend: number, direction: number, atLeast: readonly Literal[], first: number): Literal[] {
    const { engine, board } = this;
    const reaches = atLeast.map(() => NEVER);
    reaches[1] = this.fedFrom(bend, direction);
    let cell = bend + board.steps[direction];
    for (let length = 2; length < atLeast.length - 1 && board.has(cell); length++) {
      const runsOn = this.fedFrom(cell, direction);
      cell += board.steps[direction];
      reaches[length] = holds(first + length);
      engine.open(first + length);
      engine.require(not(reaches[length]), reaches[length - 1]);
      engine.require(not(reaches[length]), runsOn);
      engine.require(not(reaches[length]), atLeast[length]);
      engine.require(not(reaches[length - 1]), fails(cell), reaches[length]);
      engine.require(not(reaches[1]), not(atLeast[length]), reaches[length]);
    }
    return reaches;
  }
}

export const encoding: Encoding = {
  encode(engine, board, { clues }) {
    const roles = new Roles(engine, board);
    // The clues come first, because each clause that they already satisfy is never stored.
    for (const clue of clues) roles.requireClue(clue);
    engine.install(() => roles.stencil());
    engine.deduce();
    for (const cell of board.cells) roles.requireRole(cell);
  },
};
