import { shapesThat, shapeTechnique } from "../shapes.js";
import { completionsOf } from "./completions.js";
import { dutiesOf, dutyCells, placeNames, placesOf } from "./duties.js";
import { islandName, islandOf } from "./island.js";
import { groundsOf, plansOf } from "./plans.js";
import { stretchedPlansOf } from "./stretched-island.js";

export const dutifulShape = shapeTechnique({
  id: "dutiful-shape",
  name: "Shapes that do what no other island can",
  tier: "hard",
  description:
    "Shapes that miss stray land or a would-be pool that only this island can reach are dropped, and the rest agree on a cell.",
  anchorsOf: (board) => dutiesOf(board).flatMap((duties, index) => (duties.length > 0 ? [index] : [])),
  shapesOf(board, index) {
    const duties = dutiesOf(board)[index];
    const shapes = completionsOf(board, stretchedPlansOf(board)[index]);
    return shapesThat(shapes, (shape) => duties.every(({ targets }) => targets.some((node) => shape.has(node))));
  },
  describe(board, index) {
    const [plan, duties] = [plansOf(board)[index], dutiesOf(board)[index]];
    return {
      claim: { island: islandOf(board, plan), places: placesOf(board, duties) },
      restsOn: [...dutyCells(board, duties), ...groundsOf(board, plan)],
    };
  },
  which: ({ island, places }, say) =>
    `of ${islandName(island, say)} that would get to ${placeNames(places, say)}, which no other island can reach,`,
});
