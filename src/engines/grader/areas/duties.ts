import type { MessageArgs } from "../../../model/message.js";
import type { GraderBoard } from "../board.js";
import { type Group, groupAt } from "../groups.js";
import { perPosition } from "../scratch.js";
import { landlessSquares, squareAt } from "../squares.js";
import type { Wording } from "../words.js";
import { isStray } from "./joins.js";
import { MANY_PLANS, NO_PLAN, ownersOf, type Plan, plansOf } from "./plans.js";
import { cellsOnEveryRoute } from "./routes.js";
import type { Targets } from "./spread.js";

/** Something that only one plan can do: take in stray land, or put land in a 2x2 square. */
export interface Duty {
  readonly targets: Targets;
  /** The square's corner, or 0 for stray land. */
  readonly corner: number;
  /** Equal only for equal targets. */
  readonly id: number;
}

/** The index of the only plan that reaches a square with no land, or a negative number. */
export function squareOwner({ stride }: GraderBoard, owners: Int32Array, corner: number): number {
  let sole = NO_PLAN;
  for (let place = 0; place < 4; place++) {
    const owner = owners[corner + (place & 1) + (place >> 1) * stride];
    if (owner === NO_PLAN || owner === sole) continue;
    if (sole !== NO_PLAN || owner === MANY_PLANS) return MANY_PLANS;
    sole = owner;
  }
  return sole;
}

function squareDuty({ stride }: GraderBoard, owners: Int32Array, corner: number): Duty {
  const targets: number[] = [];
  let id = corner * 16;
  for (let place = 0; place < 4; place++) {
    const cell = corner + (place & 1) + (place >> 1) * stride;
    if (owners[cell] === NO_PLAN) continue;
    targets.push(cell);
    id += 1 << place;
  }
  return { targets, corner, id };
}

/** The duties of each plan, by its index. A plan with a duty is certain to be in the solution. */
export const dutiesOf = perPosition((board): readonly (readonly Duty[])[] => {
  const owners = ownersOf(board);
  const duties = plansOf(board).map((): Duty[] => []);
  for (let index = 0; index < board.rootCount; index++) {
    const root = board.roots[index];
    if (owners[root] >= 0 && isStray(board, root))
      duties[owners[root]].push({ targets: [root], corner: 0, id: root * 16 });
  }
  for (const corner of landlessSquares(board)) {
    const owner = squareOwner(board, owners, corner);
    if (owner >= 0) duties[owner].push(squareDuty(board, owners, corner));
  }
  return duties;
});

/** A duty, and the open cells that its plan must take to get there. */
export interface ForcedRoute extends Duty {
  readonly cells: readonly number[];
}

function routesFor(board: GraderBoard, plan: Plan, duties: readonly Duty[]): Map<number, readonly number[]> {
  const routes = plan.routes ?? new Map();
  // A pair's routes may leave its room, so they do not last as long as it does.
  if (plan.partner === 0) plan.routes = routes;
  const fresh = duties.filter(({ id }) => !routes.has(id));
  if (fresh.length === 0) return routes;
  const destinations = fresh.map(({ targets }) => targets);
  for (const [index, cells] of cellsOnEveryRoute(board, plan, destinations).entries())
    routes.set(fresh[index].id, cells);
  return routes;
}

/** The duties that force any cell. */
export const forcedRoutesOf = perPosition((board): readonly ForcedRoute[] => {
  const plans = plansOf(board);
  const forced: ForcedRoute[] = [];
  for (const [index, duties] of dutiesOf(board).entries()) {
    if (duties.length === 0) continue;
    const routes = routesFor(board, plans[index], duties);
    for (const { targets, corner, id } of duties) {
      const cells = routes.get(id);
      if (cells?.length) forced.push({ targets, corner, id, cells });
    }
  }
  return forced;
});

export function dutyCells(board: GraderBoard, duties: readonly Duty[]): number[] {
  return duties.flatMap(({ targets, corner }) => (corner === 0 ? board.cellsOf(targets[0]) : squareAt(board, corner)));
}

/** Duties as a claim speaks of them. */
export interface Places {
  readonly strays: readonly Group[];
  readonly corners: readonly number[];
}

export function placesOf(board: GraderBoard, duties: readonly Duty[]): Places {
  return {
    strays: duties.filter(({ corner }) => corner === 0).map(({ targets }) => groupAt(board, targets[0])),
    corners: duties.map(({ corner }) => corner).filter((corner) => corner !== 0),
  };
}

export function namePlaces({ strays, corners }: Places, say: Wording): MessageArgs {
  return {
    strays: say.cells(...strays.map(({ at }) => at)),
    strayCount: strays.length,
    squares: say.squares(...corners),
    squareCount: corners.length,
  };
}
