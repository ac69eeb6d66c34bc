import { expect, it } from "vitest";
import { GENERATOR_VERSION } from "../../../src/chart/generate.js";
import { fingerprintOf } from "../../../src/model/fingerprint.js";
import { FAMILY_IDS } from "../../support/families.js";
import { chartFor, square } from "./support.js";

// Shards and interrupted runs rest on these. Once a version is released, a change that alters one must raise it.
it("gives a seed the same charts within a version", () => {
  const requests = [
    ...FAMILY_IDS.map((family) => square(family, 7, { grade: "hard" })),
    square("nurikabe", 7, { numbers: [3] }),
  ];
  const charts = requests.map((options) => fingerprintOf(chartFor(options)).slice(0, 8));
  expect(`${GENERATOR_VERSION}: ${charts.join(" ")}`).toMatchInlineSnapshot(`"3: c1e9978d db47661a fb249435 78b650ef"`);
});
