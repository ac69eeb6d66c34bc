// A stone's island is one of its pairings. So once some are ruled out, what all the others share holds.

import { completionsOf, islandShapes } from "../../../engines/grader/areas/completions.js";
import { groundsOf, type Plan, plansOf } from "../../../engines/grader/areas/plans.js";
import { groundsNear } from "../../../engines/grader/areas/reach.js";
import { cellsOnEveryRouteFromRoot } from "../../../engines/grader/areas/routes.js";
import type { GraderBoard } from "../../../engines/grader/board.js";
import { type Group, groupAt } from "../../../engines/grader/groups.js";
import {
  type Case,
  type FamilyBoard,
  type Fault,
  MOST_CASES,
  type Technique,
} from "../../../engines/grader/reasoning.js";
import { CellSet, perPosition } from "../../../engines/grader/scratch.js";
import { sparesSea } from "../../../engines/grader/sea/sparing.js";
import { addListedCells, listCases } from "../../../engines/grader/shape-lists.js";
import type { Conclusion } from "../../../engines/grader/words.js";
import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";

/** For each group with one stone, the pairings that are open to it. */
const pairingsOf = perPosition((board): ReadonlyMap<number, readonly Plan[]> => {
  const pairings = new Map<number, Plan[]>();
  for (let index = 0; index < board.rootCount; index++) {
    if (board.clueCount[board.roots[index]] === 1) pairings.set(board.roots[index], []);
  }
  for (const plan of plansOf(board)) {
    pairings.get(plan.root)?.push(plan);
    pairings.get(plan.partner)?.push(plan);
  }
  return pairings;
});

function pairingsFor(board: GraderBoard, stone: number): readonly Plan[] {
  return pairingsOf(board).get(stone) ?? [];
}

function otherStone({ root, partner }: Plan, stone: number): number {
  return root === stone ? partner : root;
}

/** What follows for a stone from the routes and rooms of the pairings that are left to it, with no list of shapes. */
function byRoutes(board: GraderBoard, stone: number, kept: readonly Plan[]): Conclusion {
  return {
    land: kept.length === 1 ? cellsOnEveryRouteFromRoot(board, kept[0], [[kept[0].partner]])[0] : [],
    sea: board.exitsOf(stone).filter((exit) => !kept.some(({ room }) => room.includes(exit))),
  };
}

/** Why a stone does not take some partner. */
interface Objection {
  readonly caseCount: number;
  cases(): Case[];
}

type Objector = (board: FamilyBoard, stone: number, plan: Plan) => Objection | undefined;

/** The partner is the only one that a third stone has. */
const neededElsewhere: Objector = (board, stone, plan) => {
  const partner = otherStone(plan, stone);
  const needy = pairingsFor(board, partner)
    .map((other) => otherStone(other, partner))
    .find((third) => third !== stone && pairingsFor(board, third).length === 1);
  if (!needy) return undefined;
  const cases = (): Case[] => {
    const [taken, jilted] = [groupAt(board, partner), groupAt(board, needy)];
    const word: Case["word"] = (say) => ({
      key: "case.jilts",
      args: { ...say.group("partner", taken), ...say.group("island", jilted) },
    });
    return [{ land: board.cellsOf(partner), sea: [], isRuledOut: true, word }];
  };
  return { caseCount: 1, cases };
};

/** Each shape of the pair would split the river or leave a pool. */
const blocksRiver: Objector = (board, _stone, plan) => {
  const shapes = completionsOf(board, plan);
  let caseCount = 0;
  const allBlock = shapes((shape) => ++caseCount <= MOST_CASES && !sparesSea(board, shape));
  return allBlock && caseCount > 0
    ? { caseCount, cases: () => listCases(board, shapes, { sparesSea: true }) }
    : undefined;
};

interface Choice {
  readonly kept: readonly Plan[];
  readonly objections: readonly Objection[];
  /** How many cases are left for the pairings that are kept. */
  readonly most: number;
}

function choiceOf(board: FamilyBoard, stone: number, objector: Objector): Choice {
  const pairings = pairingsFor(board, stone);
  const answers = pairings.map((plan) => (pairings.length > 1 ? objector(board, stone, plan) : undefined));
  const objections = answers.filter((objection) => objection !== undefined);
  const most = objections.reduce((left, { caseCount }) => left - caseCount, MOST_CASES);
  return { kept: pairings.filter((_, index) => !answers[index]), objections, most };
}

function isEmpty({ land, sea }: Conclusion): boolean {
  return land.length + sea.length === 0;
}

interface Narrowed {
  readonly stone: Group;
  readonly partners: readonly Group[];
  readonly listsShapes: boolean;
}

/** A technique that rules out some of a stone's partners, and settles what the rest share. */
function narrowing(id: string, objector: Objector): Technique<Narrowed> {
  return {
    id,
    tier: "hard",
    find(board, findings) {
      for (const stone of pairingsOf(board).keys()) {
        const { kept, objections, most } = choiceOf(board, stone, objector);
        if (objections.length === 0 || kept.length === 0 || kept.length > most) continue;
        const settled = byRoutes(board, stone, kept);
        for (const cell of settled.land) findings.add(cell, LAND_CELL, stone);
        for (const cell of settled.sea) findings.add(cell, SEA_CELL, stone);
        if (isEmpty(settled)) addListedCells(board, islandShapes(board, stone, kept), { most }, findings, stone);
      }
    },
    explain(board, stone) {
      const { kept, objections } = choiceOf(board, stone, objector);
      const settled = byRoutes(board, stone, kept);
      const partners = kept.map((plan) => groupAt(board, otherStone(plan, stone)));
      const pairs = partners.map(
        (partner): Case => ({
          ...settled,
          word: (say) => ({ key: "case.pairs", args: say.group("partner", partner) }),
        }),
      );
      const listsShapes = isEmpty(settled);
      return {
        claim: { stone: groupAt(board, stone), partners, listsShapes },
        restsOn: pairingsFor(board, stone).flatMap((plan) => groundsOf(board, plan)),
        cases: [
          ...objections.flatMap(({ cases }) => cases()),
          ...(listsShapes ? listCases(board, islandShapes(board, stone, kept), {}) : pairs),
        ],
      };
    },
    word: ({ stone, partners }, say) => ({
      key: "partners-left",
      args: {
        ...say.group("island", stone),
        partners: say.cells(...partners.map(({ at }) => at)),
        partnerCount: partners.length,
      },
    }),
  };
}

export const onlyPartner: Technique<{ stone: Group; partner: Group; area: number }> = {
  id: "only-partner",
  tier: "hard",
  find(board, findings) {
    for (const [stone, pairings] of pairingsOf(board)) {
      if (pairings.length !== 1) continue;
      const { land, sea } = byRoutes(board, stone, pairings);
      for (const cell of land) findings.add(cell, LAND_CELL, stone);
      for (const cell of sea) findings.add(cell, SEA_CELL, stone);
    }
  },
  explain(board, stone) {
    const [plan] = pairingsFor(board, stone);
    const area = board.clueSum[plan.root] + board.clueSum[plan.partner];
    return {
      claim: { stone: groupAt(board, stone), partner: groupAt(board, otherStone(plan, stone)), area },
      restsOn: groundsOf(board, plan),
    };
  },
  word: ({ stone, partner, area }, say) => ({
    key: "only-partner",
    args: { ...say.group("island", stone), ...say.group("partner", partner), area },
  }),
};

export const partnerElsewhere = narrowing("partner-elsewhere", neededElsewhere);
export const riverBlockingPair = narrowing(
  "river-blocking-pair",
  (board, stone, plan) => neededElsewhere(board, stone, plan) ?? blocksRiver(board, stone, plan),
);

const paired = new CellSet();

export const partnerless: Fault<{ stone: Group }> = {
  code: "no-partner",
  find(board, anchors) {
    paired.clear();
    for (const { root, partner } of plansOf(board)) {
      paired.add(root);
      paired.add(partner);
    }
    for (let index = 0; index < board.rootCount; index++) {
      const root = board.roots[index];
      if (board.clueCount[root] === 1 && !paired.has(root)) anchors.push(root);
    }
  },
  explain: (board, root) => ({
    claim: { stone: groupAt(board, root) },
    restsOn: groundsNear(board, board.cellsOf(root)),
    culprits: board.cellsOf(root),
  }),
  word: ({ stone }, say) => ({ key: "fault.no-partner", args: say.group("island", stone) }),
};
