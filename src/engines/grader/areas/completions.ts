import { LAND_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { type Group, groupAt } from "../groups.js";
import { CellSet } from "../scratch.js";
import { type ShapeTechniqueSpec, shapeTechnique } from "../shape-lists.js";
import { allOf, type ShapeSource, type ShapeVisitor } from "../shapes.js";
import { groundsOf, type Plan, plansFor, plansOf } from "./plans.js";

/** Past these, the few shapes that matter are not worth looking for. */
const MOST_NEED = 8;
const MOST_SHAPES = 120;

const shape = new CellSet();
const room = new CellSet();
/** Every open cell that has bordered the shape so far. Those before the one being tried are left out for good. */
const frontier = new CellSet();

/** Lists the ways to finish a plan, each once, by Redelmeier's method for polyominoes. */
class Completions {
  private readonly area: number;
  private shown = 0;

  constructor(
    private readonly board: GraderBoard,
    private readonly plan: Plan,
    private readonly visit: ShapeVisitor,
  ) {
    this.area = board.size[plan.root] + board.size[plan.partner] + plan.need;
  }

  showAll(): boolean {
    room.clear();
    for (const node of this.plan.room) room.add(node);
    shape.clear();
    frontier.clear();
    this.take(this.plan.root);
    return this.grow(0);
  }

  /** Adds a cell, and all the land that comes with it. */
  private take(start: number): void {
    const { state, sides } = this.board;
    let index = shape.count;
    for (shape.add(start); index < shape.count; index++) {
      for (let side = 0; side < 4; side++) {
        const cell = shape.cells[index] + sides[side];
        if (state[cell] === LAND_CELL) shape.add(cell);
        else if (room.has(cell)) frontier.add(cell);
      }
    }
  }

  private grow(first: number): boolean {
    const { partner } = this.plan;
    const size = shape.count;
    const lacksPartner = partner !== 0 && !shape.has(partner);
    if (size >= this.area - (lacksPartner ? this.board.size[partner] : 0)) {
      if (size > this.area || lacksPartner) return true;
      this.board.spend(4 * size);
      return ++this.shown <= MOST_SHAPES && this.visit(shape);
    }
    const end = frontier.count;
    this.board.spend(4 * (end - first));
    for (let index = first; index < end; index++) {
      this.take(frontier.cells[index]);
      if (!this.grow(index + 1)) return false;
      shape.count = size;
      frontier.count = end;
    }
    return true;
  }
}

export function completionsOf(board: GraderBoard, plan: Plan): ShapeSource {
  return (visit) => plan.need <= MOST_NEED && new Completions(board, plan, visit).showAll();
}

/** The shapes that the island of a numbered group may take, with any partner that `plans` allow. */
export function islandShapes(board: GraderBoard, root: number, plans = plansOf(board)): ShapeSource {
  return allOf(plansFor(plans, root).map((plan) => completionsOf(board, plan)));
}

function islandGrounds(board: GraderBoard, root: number): number[] {
  return plansFor(plansOf(board), root).flatMap((plan) => groundsOf(board, plan));
}

const growing = new CellSet();

/** The groups that some plan would grow. */
function growingGroups(board: GraderBoard): number[] {
  growing.clear();
  for (const { root, partner } of plansOf(board)) {
    growing.add(root);
    if (partner !== 0) growing.add(partner);
  }
  return growing.toArray();
}

const OF_AN_ISLAND: Omit<ShapeTechniqueSpec<{ group: Group }>, "id"> = {
  tier: "hard",
  anchorsOf: growingGroups,
  shapesOf: islandShapes,
  describe: (board, root) => ({ claim: { group: groupAt(board, root) }, restsOn: islandGrounds(board, root) }),
  name: ({ group }, say) => say.group("island", group),
};

export const everyShape = shapeTechnique({ ...OF_AN_ISLAND, id: "every-shape" });
export const seaSparingShape = shapeTechnique({ ...OF_AN_ISLAND, id: "sea-sparing-shape", sparesSea: true });
