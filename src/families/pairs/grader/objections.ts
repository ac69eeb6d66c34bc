import { type Island, islandName, islandOf } from "../../../engines/grader/areas/island.js";
import { groundsOf, type Plan, plansFor, plansOf } from "../../../engines/grader/areas/plans.js";
import type { GraderBoard } from "../../../engines/grader/board.js";
import { type Group, groupAt } from "../../../engines/grader/group.js";
import type { Reason } from "../../../engines/grader/reasoning.js";
import { type Conclusion, listOf, type Wording } from "../../../engines/grader/words.js";
import { LAND_CELL } from "../../../model/cell-state.js";
import { otherStone } from "./narrowing.js";

/** Why a pairing was dropped. With neither reason, the other stones could not all pair off. */
interface Objection {
  readonly pair: Island;
  readonly blocksRiver?: boolean;
  /** A stone whose only partner the pair would take. */
  readonly jilted?: Group;
}

/** The claim of a finding of `addNarrowedCells`. */
export interface Narrowing {
  readonly objections: readonly Objection[];
  /** A stone and the partners that are left to it. Absent where no pair that is left can reach the cell. */
  readonly choice?: { readonly stone: Group; readonly partners: readonly Group[] };
}

function jiltedBy(board: GraderBoard, plan: Plan): Group | undefined {
  const all = plansOf(board);
  for (const stone of [plan.root, plan.partner]) {
    const suitors = plansFor(all, stone).flatMap((other) => (other === plan ? [] : otherStone(other, stone)));
    const needy = suitors.find((suitor) => plansFor(all, suitor).length === 1);
    if (needy) return groupAt(board, needy);
  }
  return undefined;
}

export function explainNarrowing(
  board: GraderBoard,
  kept: readonly Plan[],
  anchor: number,
  blocksRiver: (plan: Plan) => boolean = () => false,
): Reason<Narrowing> {
  const isStone = board.state[anchor] === LAND_CELL;
  const concerned = isStone
    ? plansFor(plansOf(board), anchor)
    : plansOf(board).filter(({ room }) => room.includes(anchor));
  const objections = concerned
    .filter((plan) => !kept.includes(plan))
    .map((plan): Objection => {
      const pair = islandOf(board, plan);
      return blocksRiver(plan) ? { pair, blocksRiver: true } : { pair, jilted: jiltedBy(board, plan) };
    });
  const partners = plansFor(kept, anchor).map((plan) => groupAt(board, otherStone(plan, anchor)));
  return {
    claim: { objections, choice: isStone ? { stone: groupAt(board, anchor), partners } : undefined },
    restsOn: concerned.flatMap((plan) => groundsOf(board, plan)),
  };
}

function wordObjection({ pair, blocksRiver, jilted }: Objection, say: Wording): string {
  const name = islandName(pair, say);
  if (blocksRiver) return `${name} would split the sea or leave a pool in every shape`;
  return `${name} would ${jilted ? `leave ${say.group(jilted)} with no partner` : "take a partner that is needed elsewhere"}`;
}

export function wordNarrowing({ objections, choice }: Narrowing, say: Wording, settled: Conclusion): string {
  const told = listOf(objections.map((objection) => wordObjection(objection, say)));
  if (!choice) return `${told}. No other island can reach ${say.cells(settled.sea)}`;
  const join = `${say.group(choice.stone)} to join ${say.groups(choice.partners, "or")}`;
  return `${told}. That leaves ${join}, and every shape that does ${say.usesAndBorders(settled)}`;
}
