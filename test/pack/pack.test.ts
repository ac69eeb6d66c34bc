import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FAMILIES } from "../../src/families/registry.js";
import { GRADES } from "../../src/model/chart.js";
import { fingerprintOf } from "../../src/model/fingerprint.js";
import { CLUE_KINDS, FAMILY_OPTIONS, SYMMETRIES } from "../../src/model/options.js";
import { canonicalPuzzleKey, ORIENTATIONS, orientPuzzle } from "../../src/model/orientation.js";
import { validatePack } from "../../src/pack/pack.js";
import { ChartSet } from "../../src/pack/repeats.js";
import { stringifyPack } from "../../src/pack/stringify.js";
import { chartOf, packOf } from "./fixtures.js";

const schema = JSON.parse(readFileSync("schemas/pack.schema.json", "utf8"));
const chart = chartOf("reef", ["2 . .", ". . .", ". . 1"]);
const withClue = (clue) => packOf({ ...chart, clues: [chart.clues[0], clue] });

describe("the pack schema", () => {
  it("is whole in one file, and sound under a strict validator", () => {
    const validate = new Ajv({ strictTypes: true }).compile(schema);
    expect(validate(packOf(chart))).toBe(true);
    expect(validate(withClue({ row: 0, col: 1, type: "arrow" }))).toBe(false);
  });

  it("knows the families, grades and options that the code does", () => {
    const { family, grade, clueKinds, options } = schema.$defs;
    expect(family.enum).toEqual(FAMILIES.map(({ id }) => id));
    expect(grade.enum).toEqual(GRADES);
    expect(clueKinds.items.enum).toEqual(CLUE_KINDS);
    expect(options.properties.symmetry.enum).toEqual(SYMMETRIES);
    expect(Object.keys(options.properties)).toEqual(expect.arrayContaining([...FAMILY_OPTIONS]));
  });

  it.each([
    [withClue({ row: "2", col: 2, type: "unknown" }), 'chart "reef", "clues[1].row" must be of type integer, not "2"'],
    [withClue({ row: 2, col: 2, type: "number" }), 'chart "reef", "clues[1].value" is missing'],
    [withClue({ row: 2, col: 2, type: "unknown", value: 3 }), '"clues[1].value" does not belong there'],
    [withClue({ row: 2, col: 2, type: "star" }), "must be one of number, circle, arrow, unknown"],
    [packOf({ ...chart, soluton: [] }), 'chart "reef", "soluton" is not a known field'],
    [packOf({ ...chart, solution: ["#x"] }), '"solution[0]" must be a row of "#" and "."'],
    [packOf({ ...chart, width: 101 }), '"width" must be <= 100, not 101'],
    [packOf(chart, { ...chart, id: " " }), 'chart number 2, "id" must not be blank'],
    [packOf(chart, null), "chart number 2, the entry must be of type object"],
    [{ ...packOf(), promises: { distinctEnding: true } }, 'the pack, "promises.distinctEnding" is not a known field'],
    [{ ...packOf(), version: 2, shiny: true }, "skerry-pack version 2, newer than version 1"],
    [{ ...packOf(), format: "skerry-recipe" }, '"format" must be "skerry-pack", not "skerry-recipe"'],
    [null, "This is no pack"],
  ])("names the file, the chart and the field (%#)", (json, message) => {
    expect(() => validatePack(json, "sea.json")).toThrow(message);
    expect(() => validatePack(json, "sea.json")).toThrow(/^sea\.json: /);
  });

  it("lets an ill-formed chart through, to get a verdict of its own", () => {
    for (const clue of [
      { row: 9, col: 9, type: "unknown" },
      { row: 1, col: 1, type: "circle" },
    ]) {
      expect(validatePack(withClue(clue)).charts[0].clues[1]).toEqual(clue);
    }
  });
});

describe("stringifyPack", () => {
  it("keeps any text and the user's own fields", () => {
    const property = fc.property(fc.string({ unit: "binary" }), fc.jsonValue(), (title, extra) => {
      const pack = { ...packOf({ ...chart, title, "x-note": extra }, { ...chart, clues: [] }), title, "x-app": extra };
      expect(JSON.parse(stringifyPack(pack))).toEqual(JSON.parse(JSON.stringify(pack)));
    });
    fc.assert(property, { seed: 1 });
    expect(JSON.parse(stringifyPack(packOf()))).toEqual(packOf());
  });

  it("gives each clue a line, whatever the order of the fields", () => {
    const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
    const text = stringifyPack(packOf(chart));
    expect(text).toContain('\n        { "row": 2, "col": 2, "type": "number", "value": 1 }\n');
    expect(stringifyPack(reversed(packOf(reversed({ ...chart, clues: chart.clues.map(reversed) }))))).toBe(text);
  });

  it("refuses to write what it could not read", () => {
    expect(() => stringifyPack(packOf({ ...chart, width: 0 }))).toThrow('"width" must be >= 1');
  });
});

describe("fingerprintOf", () => {
  it("never changes, since front ends store it", () => {
    expect(fingerprintOf(chart)).toBe("338facb2ec91c09e");
  });

  it("follows the family, the size and the clues, and nothing else", () => {
    expect(fingerprintOf({ ...chart, id: "other", clues: chart.clues.toReversed() })).toBe(fingerprintOf(chart));
    const others = [
      { family: "pairs" },
      { height: 4 },
      { clues: [chart.clues[0]] },
      orientPuzzle(chart, ORIENTATIONS[1]),
    ];
    expect(new Set([{}, ...others].map((change) => fingerprintOf({ ...chart, ...change }))).size).toBe(5);
  });
});

describe("ChartSet", () => {
  const token = fc.constantFrom(".", ".", ".", ".", "o", "o3", "^", ">");
  const row = fc.array(token, { minLength: 3, maxLength: 3 }).map((tokens) => tokens.join(" "));
  const puzzle = fc.array(row, { minLength: 1, maxLength: 3 }).map((rows) => chartOf("", rows, "sashikabe"));

  it("finds exactly the rotations and reflections of what it holds", () => {
    const turned = fc.tuple(puzzle, fc.constantFrom(...ORIENTATIONS));
    const property = fc.property(fc.array(turned, { minLength: 20, maxLength: 40 }), (pairs) => {
      const [set, model] = [new ChartSet(), new Map()];
      for (const next of pairs.flatMap(([one, way]) => [one, orientPuzzle(one, way)])) {
        const key = canonicalPuzzleKey(next);
        expect(set.find(next)).toBe(model.get(key));
        expect(set.add(next)).toBe(model.get(key));
        if (!model.has(key)) model.set(key, next);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

it("lets a pack promise every option and constraint that a recipe may ask for", () => {
  const { $defs } = JSON.parse(readFileSync("schemas/pack.schema.json", "utf8"));
  const fieldsOf = (name) => Object.keys($defs[name].properties);
  expect(fieldsOf("promisedOptions")).toEqual(expect.arrayContaining(fieldsOf("options")));
  expect(fieldsOf("promises")).toEqual(expect.arrayContaining(fieldsOf("constraints")));
});
