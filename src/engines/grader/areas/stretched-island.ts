import { SEA_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import type { Technique } from "../reasoning.js";
import { cellArray, perPosition } from "../scratch.js";
import { listOf } from "../words.js";
import type { Place } from "./duties.js";
import { type Duty, dutiesOf, dutyCells, placeNames, placesOf } from "./duties.js";
import type { Island } from "./island.js";
import { islandName, islandOf } from "./island.js";
import { chartOwners, groundsOf, NO_PLAN, ownersOf, type Plan, planIn, plansOf } from "./plans.js";
import { roomLeftBy } from "./rooms.js";
import { bothWays } from "./spread.js";

function stretch(board: GraderBoard, plan: Plan, duties: readonly Duty[]): Plan {
  if (plan.need === HUGE_AREA || duties.length === 0) return plan;
  const errands = duties.map(({ targets }) => targets);
  const room = bothWays(plan).reduce((left, way) => roomLeftBy(board, way, left, errands), plan.room);
  return planIn(board, plan, room);
}

/** The plans, each with only the room that its duties leave it. */
export const stretchedPlansOf = perPosition((board) =>
  plansOf(board).map((plan, index) => stretch(board, plan, dutiesOf(board)[index])),
);

const ownerByNode = cellArray();

export const stretchedIsland: Technique<{ tasks: { island: Island; places: Place[] }[] }> = {
  id: "stretched-island",
  name: "An island needed elsewhere",
  tier: "hard",
  description:
    "An island that alone can reach stray land or a would-be pool spends its cells on that, so cells it can no longer reach are sea.",
  find(board, findings) {
    const owners = chartOwners(board, stretchedPlansOf(board), ownerByNode);
    for (const cell of board.open.subarray(0, board.openCount)) {
      if (owners[cell] === NO_PLAN && ownersOf(board)[cell] !== NO_PLAN)
        findings.add(cell, SEA_CELL, ownersOf(board)[cell]);
    }
  },
  explain(board, _anchor, { sea }) {
    const stretched = plansOf(board)
      .map((plan, index) => ({ plan, duties: dutiesOf(board)[index] }))
      .filter(({ plan }) => sea.some((cell) => plan.room.includes(cell)));
    const tasks = stretched.map(({ plan, duties }) => ({
      island: islandOf(board, plan),
      places: placesOf(board, duties),
    }));
    return {
      claim: { tasks },
      restsOn: stretched.flatMap(({ plan, duties }) => [...dutyCells(board, duties), ...groundsOf(board, plan)]),
    };
  },
  word({ tasks }, say, { sea }) {
    const told = tasks.map(
      ({ island, places }) => `only ${islandName(island, say)} can get to ${placeNames(places, say)}`,
    );
    return `${listOf(told)}. That leaves no island with cells to spare for ${say.cells(sea, "or")}`;
  },
};
