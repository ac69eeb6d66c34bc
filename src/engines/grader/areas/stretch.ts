// A plan with a duty is in the solution and does that duty, so it can use only the cells and shapes that allow for it.

import { SEA_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import { type Case, MOST_CASES, type Technique } from "../reasoning.js";
import { cellArray, perPosition } from "../scratch.js";
import { addListedCells, listCases } from "../shape-lists.js";
import { type ShapeSource, shapesThat } from "../shapes.js";
import { completionsOf } from "./completions.js";
import { type Duty, dutiesOf, dutyCells, namePlaces, type Places, placesOf } from "./duties.js";
import {
  chartOwners,
  groundsOf,
  type Island,
  islandOf,
  NO_PLAN,
  nameIsland,
  ownersOf,
  type Plan,
  planIn,
  plansOf,
} from "./plans.js";
import { roomLeftBy } from "./rooms.js";
import { bothWays } from "./spread.js";

function stretch(board: GraderBoard, plan: Plan, duties: readonly Duty[]): Plan {
  if (plan.need === HUGE_AREA || duties.length === 0) return plan;
  const destinations = duties.map(({ targets }) => targets);
  const room = bothWays(plan).reduce((left, way) => roomLeftBy(board, way, left, destinations), plan.room);
  return planIn(board, plan, room);
}

/** The plans, each with only the room that its duties leave it. */
const stretchedPlansOf = perPosition((board) =>
  plansOf(board).map((plan, index) => stretch(board, plan, dutiesOf(board)[index])),
);

/** An island, and places that it alone can get to. */
interface Task {
  readonly island: Island;
  readonly places: Places;
}

/** As few of the duties as are still enough. */
function fewest(duties: readonly Duty[], suffice: (fewer: readonly Duty[]) => boolean): readonly Duty[] {
  return duties.reduce((kept, duty) => {
    const others = kept.filter((other) => other !== duty);
    return others.length > 0 && suffice(others) ? others : kept;
  }, duties);
}

function plansReaching(board: GraderBoard, cell: number): number[] {
  return plansOf(board).flatMap(({ room }, index) => (room.includes(cell) ? [index] : []));
}

const ownerByNode = cellArray();

/** A step is about all the cells of one plan, whose index is its anchor, or about one cell that several plans reach. */
export const stretchedIsland: Technique<{ tasks: Task[] }> = {
  id: "stretched-island",
  tier: "hard",
  find(board, findings) {
    const owners = chartOwners(board, stretchedPlansOf(board), ownerByNode);
    for (const cell of board.open.subarray(0, board.openCount)) {
      const owner = ownersOf(board)[cell];
      if (owners[cell] !== NO_PLAN || owner === NO_PLAN) continue;
      if (owner >= 0) findings.add(cell, SEA_CELL, owner);
      else if (plansReaching(board, cell).length <= MOST_CASES) findings.add(cell, SEA_CELL, -cell);
    }
  },
  explain(board, _anchor, { sea }) {
    const stretched = plansReaching(board, sea[0]).map((index) => {
      const plan = plansOf(board)[index];
      const duties = fewest(dutiesOf(board)[index], (fewer) => {
        const { room } = stretch(board, plan, fewer);
        return !sea.some((cell) => room.includes(cell));
      });
      return { plan, duties, task: { island: islandOf(board, plan), places: placesOf(board, duties) } };
    });
    const cases = stretched.map(
      ({ task }): Case => ({
        land: sea,
        sea: [],
        isRuledOut: true,
        word: (say) => ({
          key: "case.busy",
          args: { ...nameIsland(task.island, say), ...namePlaces(task.places, say) },
        }),
      }),
    );
    return {
      claim: { tasks: stretched.map(({ task }) => task) },
      restsOn: stretched.flatMap(({ plan, duties }) => [...dutyCells(board, duties), ...groundsOf(board, plan)]),
      cases: cases.length > 1 ? cases : undefined,
    };
  },
  word({ tasks }, say) {
    if (tasks.length > 1) return { key: "stretched-island.several", args: {} };
    const [{ island, places }] = tasks;
    return { key: "stretched-island", args: { ...nameIsland(island, say), ...namePlaces(places, say) } };
  },
};

function shapesDoing(board: GraderBoard, plan: Plan, duties: readonly Duty[]): ShapeSource {
  return shapesThat(completionsOf(board, plan), (shape) =>
    duties.every(({ targets }) => targets.some((node) => shape.has(node))),
  );
}

export const dutifulShape: Technique<Task> = {
  id: "dutiful-shape",
  tier: "hard",
  find(board, findings) {
    for (const [index, duties] of dutiesOf(board).entries()) {
      if (duties.length === 0) continue;
      addListedCells(board, shapesDoing(board, stretchedPlansOf(board)[index], duties), {}, findings, index);
    }
  },
  explain(board, index) {
    const plan = plansOf(board)[index];
    const countFor = (duties: readonly Duty[]): number => {
      let count = 0;
      return shapesDoing(board, stretch(board, plan, duties), duties)(() => ++count > 0) ? count : Infinity;
    };
    const count = countFor(dutiesOf(board)[index]);
    const duties = fewest(dutiesOf(board)[index], (fewer) => countFor(fewer) === count);
    return {
      claim: { island: islandOf(board, plan), places: placesOf(board, duties) },
      restsOn: [...dutyCells(board, duties), ...groundsOf(board, plan)],
      cases: listCases(board, shapesDoing(board, stretch(board, plan, duties), duties), {}),
    };
  },
  word: ({ island, places }, say) => ({
    key: "dutiful-shape",
    args: { ...nameIsland(island, say), ...namePlaces(places, say) },
  }),
};
