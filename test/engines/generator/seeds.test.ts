import { expect, it } from "vitest";
import { GENERATOR_VERSION } from "../../../src/chart/generate.js";
import { fingerprintOf } from "../../../src/model/fingerprint.js";
import { PRESETS } from "../../../src/pack/presets.js";
import { FAMILY_IDS } from "../../support/families.js";
import { chartFor, square } from "./support.js";

// Users' recipes rest on these. A change that alters one must raise GENERATOR_VERSION.
it("gives a seed the charts that it always has", () => {
  const requests = [
    PRESETS["island-sea-medium"],
    ...FAMILY_IDS.flatMap((family) => [
      square(family, 8),
      square(family, 7, { grade: "hard" }),
      square(family, 7, { symmetry: "rotate180" }),
    ]),
  ];
  expect({
    version: GENERATOR_VERSION,
    charts: requests.map((options) => fingerprintOf(chartFor(options))),
  }).toMatchInlineSnapshot(`
    {
      "charts": [
        "6695d148b8ae9281",
        "9e8bf93df52fd58b",
        "8ddd8be850a1fb57",
        "2f83f3cf2151bbad",
        "b61ca93caab5d4b1",
        "21090dca16961e2b",
        "65fb769070e1c449",
        "1e578f646b057a48",
        "c202a5d2dc9a5d1a",
        "9c817b599553beb4",
      ],
      "version": 1,
    }
  `);
});
