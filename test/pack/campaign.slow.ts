import { expect, it } from "vitest";
import EXAMPLE from "../../examples/voyage.recipe.json";
import { buildRecipe, verifyPack } from "../../src/index.js";

// The benchmark builds all of it.
it("builds the example's first stretch, up to medium charts in every family, with no excuse", () => {
  const campaign = { ...EXAMPLE.campaign, levels: 36, curve: { from: 5, to: 30 } };
  const { pack, problems } = buildRecipe({ ...EXAMPLE, campaign });
  expect(problems).toEqual([]);
  expect(pack.promises.excused).toBeUndefined();
  expect(verifyPack(pack).ok).toBe(true);
  const medium = pack.charts.filter(({ difficulty }) => difficulty.grade === "medium");
  expect(new Set(medium.map(({ family }) => family)).size).toBe(3);
});
