import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/formats/decode.js";
import { readEnding, readLayout } from "../../src/formats/drawing.js";
import { parseJson } from "../../src/formats/json.js";
import { MAX_INPUT_BYTES, MAX_LINE_LENGTH, MAX_UNPACKED_BYTES } from "../../src/formats/limits.js";
import { CHART_FORMATS } from "../../src/formats/names.js";
import { compress, decompress } from "../../src/formats/penpa/codec.js";
import { readCharts } from "../../src/formats/read.js";
import { writeCharts } from "../../src/formats/write.js";
import { puzzleKey } from "../../src/model/orientation.js";
import { attempt, SkerryError } from "../../src/model/problem.js";
import { puzzleToRows } from "../../src/model/tokens.js";
import { byTier } from "../support/tier.js";
import { anyChart, chartOf, NURIKABE, only, PAIRS, read, SASHIKABE } from "./support.js";

const runs = (numRuns) => ({ seed: 7, numRuns: byTier(numRuns / 5, numRuns) });
const heldBy = (format, charts) => charts.filter(({ family }) => format !== "pzprv3" || family !== "pairs");
const SOLVED = [{ ...NURIKABE, title: "Dawn", author: "Zoë" }, PAIRS, SASHIKABE];

describe.each(CHART_FORMATS)("a round trip through %s", (format) => {
  const essence = (chart) => [puzzleKey(chart), ...(format === "puzzlink" ? [] : [chart.title, chart.author])];

  it("keeps the puzzles and their credits", () => {
    const property = fc.property(fc.array(anyChart, { minLength: 1, maxLength: 3 }), (some) => {
      const charts = heldBy(format, [...some, NURIKABE]);
      const { entries, warnings } = readCharts(writeCharts(charts, format).text);
      expect(entries.map(({ chart, error }) => error ?? essence(chart))).toEqual(charts.map(essence));
      expect(warnings).toEqual([]);
    });
    fc.assert(property, runs(25));
  });

  it("keeps the largest board", () => {
    const chart = chartOf("nurikabe", new Array(100).fill(`${". ".repeat(99)}10000`));
    expect(puzzleKey(only(writeCharts([chart], format).text))).toBe(puzzleKey(chart));
  });
});

it.each(["pack", "pzprv3", "janko", "penpa"])("a round trip through %s keeps the solutions", (format) => {
  for (const chart of heldBy(format, SOLVED))
    expect(only(writeCharts([chart], format).text).solution).toEqual(chart.solution);
});

it("reads a grid the same with any separator, empty cell and line end", () => {
  const style = fc.tuple(
    fc.constantFrom([" ", "."], [" ", "_"], ["  ", "-"], ["\t", ""], [",", ""], [", ", "."], [";", "-"], ["\t", "."]),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("", "A title\n", "// note\n\n"),
  );
  const roomy = anyChart.filter(({ width, clues }) => width > 2 && clues.length > 0);
  const property = fc.property(roomy, style, (chart, [[separator, empty], lineEnd, heading]) => {
    const rows = puzzleToRows(chart);
    const saved = rows.map((row) => row.replaceAll(".", empty).replaceAll(" ", separator)).join(lineEnd);
    expect(read(`${heading}${chart.width}x${chart.height}\n${saved}`, { family: chart.family })).toEqual([rows]);
  });
  fc.assert(property, runs(100));
});

const scraps = fc.constantFrom(
  ...'\n\t ,;/"{}[]%&#?=-z.09'.split(""),
  "",
  "\n\n",
  "null",
  "99999",
  "__proto__",
  "\ud800",
);

/** The text with a few pieces cut out, replaced or copied. */
function mangled(text) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.oneof(scraps, fc.nat(text.length)));
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
    edits.reduce((result, [at, cut, scrap]) => {
      const inserted = typeof scrap === "string" ? scrap : text.slice(scrap, scrap + 15);
      return result.slice(0, at) + inserted + result.slice(at + (cut > 6 ? 0 : cut));
    }, text),
  );
}

describe("mangled input ends in charts or in a clear error", () => {
  const penpaText = decompress(/&p=([^&]+)/.exec(writeCharts([SASHIKABE], "penpa").text)[1], {});
  const inputs = {
    ...Object.fromEntries(
      CHART_FORMATS.map((format) => [format, mangled(writeCharts(heldBy(format, SOLVED), format).text)]),
    ),
    "the text inside a Penpa+ link": mangled(penpaText).map((text) => `#m=edit&p=${compress(text)}`),
    "JSON Lines": mangled('{"id":"a","family":"pairs","rows":["1 1",". ."],"solution":["..","##"]}\n'.repeat(2)),
    spreadsheets: mangled("Dawn,,,\n3 2,,,\n,,,\n1,,12,\n,,,\n\n2\n12.\n..o\n\n|1|.|\n"),
    "other links": mangled("pzprv3/nurikabe/1/2/1 ./\nx.net/nurikabe.html?problem=1/2/1_./\n?pzprv3/nurikabe/1/1/%2D"),
    bytes: fc.uint8Array({ maxLength: 60 }),
  };

  it.each(Object.keys(inputs))("%s", (name) => {
    const property = fc.property(inputs[name], (input) => {
      const result = attempt(() =>
        readCharts(typeof input === "string" ? input : decodeText(input, "in"), { source: "in" }),
      );
      for (const { chart, error } of result instanceof SkerryError ? [{ error: result }] : result.entries) {
        if (error) expect(error.message).toMatch(/^in(:\d+:\d+)?: .*\.$/s);
        else
          expect([chart.width, chart.height].every((side) => Number.isInteger(side) && side >= 1 && side <= 100)).toBe(
            true,
          );
      }
    });
    fc.assert(property, runs(100));
  });

  it("endings and layouts", () => {
    const property = fc.property(mangled("Heart\n3x2\n..#\n#.#\n"), mangled("* . 3\n. * 12\n"), (ending, layout) => {
      for (const rows of [
        attempt(() => readEnding(ending)),
        attempt(() => readLayout(layout).map((row) => row.split(" "))),
      ]) {
        if (!(rows instanceof SkerryError)) expect(new Set(rows.map((row) => row.length)).size).toBe(1);
      }
    });
    fc.assert(property, runs(100));
  });

  it("a JSON error is never placed before the damage", () => {
    const json = '{"a":[1,-2.5e3,true,null,{},[]],"b\\"":{"c":"d"}}';
    const property = fc.property(fc.nat(json.length), fc.constantFrom("@", "\0"), (at, junk) => {
      const outcome = attempt(() => parseJson(`${json.slice(0, at)}${junk}${json.slice(at)}`, {}));
      // The token that holds the damage is blamed, and none here is longer than six characters.
      if (outcome instanceof SkerryError)
        expect(at + 1 - outcome.location.column).toSatisfy((gap) => gap >= 0 && gap <= 6);
      else expect(junk).toBe("@");
    });
    fc.assert(property, runs(100));
  });
});

describe("limits", () => {
  const refusal = (text) => {
    const result = attempt(() => readCharts(text, { family: "nurikabe" }));
    return result instanceof SkerryError ? result : result.entries[0].error;
  };

  it.each([
    ["a wide grid", () => "1 ".repeat(101), /101x1.*100x100/],
    ["a very wide grid", () => "1 ".repeat(5000), /limit of 100/],
    ["a tall grid", () => "1 . .\n".repeat(101), /3x101.*100x100/],
    ["an endless grid", () => "1 . .\n".repeat(5000), /1000 lines/],
    ["a wide record", () => JSON.stringify({ rows: [". ".repeat(101)] }), /101x1/],
    ["a large pzprv3 board", () => "pzprv3\nnurikabe\n50000\n50000\n", /50000x50000/],
    ["a large janko board", () => "begin\npuzzle nurikabe\nsize 50000\nproblem\nend", /50000x50000/],
    ["a long line", () => ".".repeat(MAX_LINE_LENGTH + 1), /longer than the limit/],
    ["deep JSON", () => `{"format":"skerry-pack","x-a":${"[".repeat(100_000)}`, /:1:62: .*nested deeper/],
    ["a link that unpacks without end", () => `#m=edit&p=${compress(" ".repeat(MAX_UNPACKED_BYTES + 1))}`, /unpacks/],
    ["nothing but errors", () => '{"rows":1}\n'.repeat(1000), /reading stopped/],
  ])("refuses %s", (_, make, message) => {
    expect(refusal(make()).message).toMatch(message);
  });

  it("refuses a large file before decoding it", () => {
    expect(() => decodeText({ length: MAX_INPUT_BYTES + 1 })).toThrow(/limit of 500 MB/);
  });
});
