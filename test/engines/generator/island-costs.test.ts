import { expect, it } from "vitest";
import { frameOf } from "../../../src/engines/generator/frame.js";
import { IslandCosts } from "../../../src/engines/generator/island-costs.js";
import { Sketch } from "../../../src/engines/generator/sketch.js";
import { Survey } from "../../../src/engines/generator/survey.js";
import { designOf } from "../../../src/families/registry.js";
import { Random } from "../../../src/model/random.js";
import { FAMILY_IDS } from "../../support/families.js";

it.each(FAMILY_IDS)("recalls what %s islands would cost if they were measured afresh", (family) => {
  const frame = frameOf(designOf(family), { family, width: 6, height: 5 });
  const { cells } = frame.board;
  const sketch = new Sketch(frame);
  const survey = new Survey(frame.board);
  const costs = new IslandCosts(frame, { min: 2, max: 6 }, survey);
  const random = new Random(family);
  const measure = (cell) => {
    survey.begin();
    return costs.measure(sketch, cell);
  };
  for (let step = 0; step < 200; step++) {
    const flipped = random.pick(cells);
    sketch.flip(flipped);
    if (random.chance(0.2)) costs.forget();
    else costs.update(sketch, flipped);
    expect(cells.map((cell) => costs.recall(sketch, cell))).toEqual(cells.map(measure));
  }
});
