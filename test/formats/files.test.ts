import { describe, expect, it } from "vitest";
import { readCharts } from "../../src/formats/read.js";
import { writeCharts } from "../../src/formats/write.js";
import { chartOf, NURIKABE, only, PAIRS, read, SASHIKABE, warningsOf } from "./support.js";

const textOf = (charts, format) => writeCharts(charts, format).text;

describe("pzprv3", () => {
  const FILE = "pzprv3\nsashikabe\n2\n3\n4 _ o4 \n# # 1 \n";

  it("writes the height first, and the solution as marks", () => {
    expect(textOf([SASHIKABE], "pzprv3")).toBe(FILE);
  });

  it.each([FILE, FILE.replaceAll("\n", "/"), `${FILE.replace("v3", "v3.1")}\nTrialData(1)\n. . .\nhistory:{\n}`])(
    "reads %j",
    (text) => {
      expect(only(text)).toEqual({ ...SASHIKABE, id: "chart" });
    },
  );

  it("keeps slashes in the credits from pzprjs, which would split there", () => {
    const text = textOf([{ ...NURIKABE, title: "a/b", author: "c/d" }], "pzprv3");
    expect(text).not.toContain("/");
    expect(only(text)).toMatchObject({ title: "a/b", author: "c/d" });
  });

  it("takes half-done shading for no solution", () => {
    const text = FILE.replace("# #", "# .");
    expect(only(text).solution).toBeUndefined();
    expect(warningsOf(text)).toEqual(["marks-dropped"]);
  });

  it("understands a variant's label", () => {
    expect(only("v:pairs\npzprv3\nnurikabe\n1\n2\n1 1").family).toBe("pairs");
  });

  it.each([
    [FILE.replace("o4", "9"), "bad-token@5:5"],
    [FILE.replace("sashikabe", "lits"), "unknown-genre@2:1"],
    [FILE.replace("2\n", "two\n"), "bad-header@3:1"],
    [FILE.replace("2\n", "3\n"), "wrong-size@6:1"],
    [FILE.replace("# 1", "# 1 ."), "ragged-grid@6:7"],
  ])("reports %j as %s and goes on", (text, error) => {
    expect(read(text + FILE)).toEqual([error, ["> . o4", ". . ^"]]);
  });
});

describe("janko blocks", () => {
  const BLOCK = "begin\npuzzle sashikabe\nrows 2\ncols 3\nproblem\ne - 4\n- - n\nsolution\n- - -\nx x -\nend\n";

  it("are written with the solution", () => {
    expect(textOf([SASHIKABE], "janko")).toBe(BLOCK);
  });

  it.each([
    BLOCK.replace(/^(begin|problem|solution|end)$/gm, "[$1]"),
    BLOCK.replace("sashikabe", "sashikabeinfo glued on"),
    BLOCK.replace("end", "solution\nx x x\nx x x\nmoves\naa,1;bb,0;\nend"),
    `<html>\n<p>A puzzle</p>\n<script id="data" type="application/x-janko">${BLOCK}</script>\nsize 9\n</html>`,
  ])("reads %j", (text) => {
    expect(only(text)).toEqual({ ...SASHIKABE, id: "chart" });
  });

  it.each([
    [BLOCK.replace("sashikabe", "nurikabe, loop"), "unknown-genre@2:1"],
    [BLOCK.replace("rows 2\n", ""), "bad-header@1:1"],
    [BLOCK.replace("- - n", "- q n"), "bad-token@7:3"],
    [BLOCK.replace("x x -\nend\n", ""), "wrong-size@9:1"],
  ])("reports %j as %s and goes on", (text, error) => {
    expect(read(text + BLOCK)).toEqual([error, ["> . o4", ". . ^"]]);
  });
});

describe("JSON Lines", () => {
  const record = { id: "a", family: "pairs", rows: ["1 1", ". ."], solution: ["..", "##"], level: 2 };
  const line = JSON.stringify(record);

  it.each([line, JSON.stringify(record, null, 2), JSON.stringify([record], null, 2), `// one\n${line}\r\n\r\n`])(
    "reads %j",
    (text) => {
      expect(only(text)).toEqual(chartOf("pairs", record.rows, { id: "a", solution: record.solution }));
    },
  );

  it.each([
    [line.replace(". .", ". x"), "bad-token@1:45"],
    [line.replace(". .", "."), "ragged-grid@1:42"],
    [line.replace("pairs", "kakuro"), "unknown-family@1:1"],
    [line.replace('"family":"pairs",', ""), "ambiguous-family@1:1"],
    [line.replace(',"rows"', ' "rows"'), "bad-json@1:28"],
    ['{"id":"a","rows":7}', "bad-record@1:11"],
    ["garbage", "bad-json@1:1"],
  ])("reports %s as %s and goes on", (text, error) => {
    expect(read(`${text}\n${line}`)).toEqual([error, record.rows]);
  });
});

describe("packs", () => {
  const charts = [NURIKABE, { ...PAIRS, id: "d", title: '"charts": [{' }];
  const text = textOf(charts, "pack");

  it("gives each chart the line where it opens", () => {
    const { pack, entries } = readCharts(`\ufeff${text}`);
    expect(pack.charts).toEqual(charts);
    const following = entries.map(({ location }) => text.split("\n")[location.line].trim());
    expect(following).toEqual(['"id": "c",', '"id": "d",']);
  });

  it("takes the lines from the list of charts that counts, however its key is spelt", () => {
    const twice = text.replace('"charts": [\n', '"charts": [{}], "ch\\u0061rts": [\n');
    expect(readCharts(twice).entries).toEqual(readCharts(text).entries);
  });

  it("reports a chart that breaks the schema and keeps the others", () => {
    const { pack, entries } = readCharts(text.replace('"width": 4', '"width": "four"'), { source: "p.json" });
    expect(entries[0].error.message).toMatch(/^p\.json:7:5: In chart "c", "width"/);
    expect(pack.charts).toEqual([charts[1]]);
  });

  it.each([
    [text.replace('"version": 1', '"version": 2'), /skerry-pack version 2, newer/],
    [text.replace('"height": 3,', '"height": 3'), /^p\.json:12:7: The JSON is not valid at/],
    [text.replace('"height": 3', '"height": three'), /^p\.json:11:17: /],
    [text.slice(0, 90), /ends too early/],
  ])("refuses damaged pack %# with %s", (damaged, message) => {
    expect(() => readCharts(damaged, { source: "p.json" })).toThrow(message);
  });
});

describe("what a format cannot hold", () => {
  it.each([
    ["pzprv3", PAIRS, /no genre for Pairs/],
    ["puzzlink", chartOf("sashikabe", ["o256"]), /o256 at r1c1/],
    ["puzzlink", chartOf("nurikabe", ["1126352"]), /1126352 at r1c1/],
    ["janko", chartOf("sashikabe", [". ?"]), /\? at r1c2/],
    ["text", chartOf("sashikabe", ["3"]), /sashikabe does not have/],
    ["pack", chartOf("nurikabe", ["0"]), /value/],
  ])("%s refuses chart %#", (format, chart, message) => {
    expect(() => writeCharts([chart], format)).toThrow(message);
    const refused = [];
    const { text } = writeCharts([chart, NURIKABE], format, { onRefused: (_, which) => refused.push(which) });
    expect(refused).toEqual([chart]);
    expect(only(text).clues).toEqual(NURIKABE.clues);
  });

  it.each([
    ["puzzlink", { ...PAIRS, title: "Dawn" }, [/v:pairs.*cannot check/, /no place for titles, solutions/]],
    ["janko", { ...PAIRS, solution: ["####", "####"] }, [/breaks the rules/]],
    ["penpa", { ...PAIRS, solution: undefined }, [/no answer check/]],
    ["text", { ...PAIRS, solution: undefined, "x-note": 1 }, [/no place for x-note/]],
    ["janko", PAIRS, []],
  ])("%s warns of each loss in chart %#", (format, chart, messages) => {
    const { warnings } = writeCharts([chart], format);
    expect(warnings.map(({ message }) => message)).toEqual(messages.map((pattern) => expect.stringMatching(pattern)));
  });
});
