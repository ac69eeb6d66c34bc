// Files as other programs and other habits leave them: each is read rightly, or gets a message that names the cause.
import { describe, expect, it } from "vitest";
import { readCharts } from "../../src/formats/read.js";
import { writeCharts } from "../../src/formats/write.js";
import { chartOf, NURIKABE, only, read, warningsOf } from "./support.js";

const ROWS = ["3 . . .", ". . . .", ". 2 . 1"];
const TEXT = ROWS.join("\n");
const LINK = "https://puzz.link/p?nurikabe/4/3/3n2g1";
const nurikabe = { family: "nurikabe" };
const lines = (...parts) => parts.join("\n");
const BOXED = ["| 3 |   |   |   |", "|   |   |   |   |", "|   | 2 |   | 1 |"];
const ruled = (rule) => lines(rule, ...BOXED.flatMap((row) => [row, rule]));

describe("what stands round a grid", () => {
  it.each([
    ["margins from 0", ",0,1,2,3\n0,3,,,\n1,,,,\n2,,2,,1"],
    ["margins from 0, and zeros", ",0,1,2,3\n0,3.0,0,0,0\n1,0,0,0,0\n2,0,2.0,0,1"],
    ["margins with decimals, and a gap below them", ",0.0,1.0,2.0,3.0\n\n0.0,3,,,\n1.0,,,,\n2.0,,2,,1"],
    ["margins from 1", "\t1\t2\t3\t4\n1\t3\t\t\t\n2\t\t\t\t\n3\t\t2\t\t1"],
    ["lettered columns", ";A;B;C;D\n1;3;;;\n2;;;;\n3;;2;;1"],
    ["lettered rows", "  1 2 3 4\na 3 . . .\nb . . . .\nc . 2 . 1"],
    ["lettered columns between spaces", "  A B C D\n1 3 . . .\n2 . . . .\n3 . 2 . 1"],
    ["a chessboard's margins", "3 3 . . .\n2 . . . .\n1 . 2 . 1\n  a b c d"],
    ["named columns", "row,col1,col2,col3,col4\n1,3,,,\n2,,,,\n3,,2,,1"],
    ["margins in the middle of a sheet", "Dawn,,,,,,\n,,,,,,\n,,1,2,3,4,\n,1,3,,,,\n,2,,,,,\n,3,,2,,1,\n,,,,,,"],
    ["named columns alone", '"V1","V2","V3","V4"\n3,,,\n,,,\n,2,,1'],
    ["margins behind lines", "    1 2 3 4\n  +--------\n1 | 3 . . .\n2 | . . . .\n3 | . 2 . 1"],
    ["margins in Markdown", "| |A|B|C|D|\n|-|-|-|-|-|\n|1|3| | | |\n|2| | | | |\n|3| |2| |1|"],
    ["margins and a size", "4x3\n,1,2,3,4\n1,3,,,\n2,,,,\n3,,2,,1"],
    ...["|-|-|-|-|", "|:-:|:-|-:|:-:|", "| - | - | - | - |", "--- | --- | --- | ---"].map((rule) => [
      `the Markdown rule ${rule}`,
      lines(BOXED[0], rule, ...BOXED.slice(1)),
    ]),
    ...["-".repeat(17), "=".repeat(17), "+---+---+---+---+", `|${"-".repeat(15)}|`].map((rule) => [rule, ruled(rule)]),
    ["box drawing", ruled("├───┼───┼───┼───┤").replaceAll("|", "│")],
    ["a frame", lines("+-------+", ...ROWS.map((row) => `|${row}|`), "+-------+")],
    ["a frame round dashes", "+----+\n|3---|\n|----|\n|-2-1|\n+----+"],
    ["an underlined title", `Morning\n-------\n${TEXT}`],
  ])("reads %s", (_, text) => {
    expect([read(text, nurikabe), warningsOf(text, nurikabe)]).toEqual([[ROWS], []]);
  });

  it("takes blank edges within margins for cells, however small the grid", () => {
    const text = ",0,1\n0,1,\n1,,";
    expect([read(text, nurikabe), warningsOf(text, nurikabe)]).toEqual([[["1 .", ". ."]], []]);
  });

  it.each(["0,1,2,3\n3,,,\n,,,\n,2,,1", "1 3 . . .\n2 . . . .\n3 . 2 . 1"])("says that %j has one margin", (text) => {
    expect([read(text, nurikabe), warningsOf(text, nurikabe)]).toEqual([[ROWS], ["numbered-edge"]]);
  });

  it.each([[["1 2 3", ". . ."]], [["1 . .", "2 . .", "3 . ."]], [[`1${" .".repeat(24)}`]]])(
    "writes %j so that it is read back without a doubt",
    (rows) => {
      const { text } = writeCharts([chartOf("nurikabe", rows)], "text");
      expect([read(text), warningsOf(text)]).toEqual([[rows], []]);
    },
  );

  it("warns of margins that do not fit", () => {
    expect(warningsOf(",1,2,3\n1,,,\n,,,\n3,,,1", nurikabe)).toEqual(["numbered-edge"]);
  });

  it("keeps clues that merely begin to count", () => {
    expect(read("0 1 2\n0 0 0\n0 0 0", { family: "pairs" })).toEqual([[". 1 2", ". . .", ". . ."]]);
  });

  it.each(["-------", "=====", "***"])("parts two grids at %s", (rule) => {
    expect(read(lines(TEXT, rule, TEXT), nurikabe)).toEqual([ROWS, ROWS]);
  });

  it.each(["|3|-|-|-|\n|-|-|-|-|\n|-|2|-|1|", "05.01.24\n3.......\n........"])("has a doubt of %j", (text) => {
    expect(warningsOf(text, nurikabe)).toEqual(["odd-row"]);
  });
});

describe("titles", () => {
  it.each(["n1", "S12", "e-3", "2031-07-09", "9.7.2031", "07/09/2031"])("reads %s as one", (title) => {
    expect(only(lines(title, TEXT), nurikabe)).toMatchObject({ title, width: 4, height: 3 });
  });

  it.each([
    ["# Week one\nDawn", "Dawn", ["stray-text"]],
    ["Week one\n\nDawn", "Dawn", ["stray-text"]],
    ["# Book\n## Dawn\nA gentle start.", "Dawn", ["stray-text"]],
    ["# Dawn\nby Bo", "Dawn", []],
    ["Dawn\nthe first of many", "Dawn", []],
    ["X", "X", []],
  ])("tells the title in %j from a heading", (above, title, warnings) => {
    const text = lines(above, TEXT);
    expect([only(text, nurikabe).title, warningsOf(text, nurikabe)]).toEqual([title, warnings]);
  });

  it("finds one above rows without separators, and in a table's header", () => {
    expect(only("w1\n3....\n.....", nurikabe)).toMatchObject({ title: "w1", width: 5, height: 2 });
    expect(only(lines("| Dawn | | | |", "|-|-|-|-|", ...BOXED), nurikabe)).toMatchObject({ title: "Dawn", height: 3 });
  });

  it("says so where a date would fit as a row", () => {
    const text = "2031-07-09\n2.........\n.......1..";
    expect(only(text, nurikabe)).toMatchObject({ title: "2031-07-09", width: 10, height: 2 });
    expect(warningsOf(text, nurikabe)).toEqual(["odd-row"]);
    expect(warningsOf(`title: ${text}`, nurikabe)).toEqual([]);
  });

  it.each([
    ['"Low\r\nwater",,,', "Low water"],
    ['"The ""low""\n\n2031";;;', 'The "low" 2031'],
    ['title:,"Low\nwater",,', "Low water"],
  ])("joins the lines of the cell %j", (cell, title) => {
    expect(only(`${cell}\n3,,,\n,,,\n,2,,1`, nurikabe)).toMatchObject({ title, width: 4, height: 3 });
  });

  it("keeps the brackets and commas of a title inside a link", () => {
    const credits = { title: "Ebb (2), at {last} :-}", author: "Bo" };
    const { text } = writeCharts([chartOf("nurikabe", ROWS, credits)], "pzprv3");
    expect(text.match(/[{}]/g)).toEqual(["{", "{", "}", "}"]);
    const link = `http://pzv.jp/p.html?${text.trim().split("\n").map(encodeURIComponent).join("/")}`;
    for (const saved of [text, link, `(${link})`]) expect(only(saved)).toMatchObject(credits);
  });
});

describe("a board on each line", () => {
  const BOARDS = `12${".".repeat(23)}\n${".".repeat(24)}3`;
  const EMPTY = ". . . . .";

  it("is a guess that an option settles", () => {
    expect(read(BOARDS, nurikabe)).toEqual(["board-lines@1:1"]);
    expect(warningsOf(BOARDS.replaceAll(/./g, "$& "), nurikabe)).toEqual(["board-lines"]);
    expect(warningsOf(BOARDS, { ...nurikabe, lines: "rows", digits: "split" })).toEqual([]);
    expect(read(BOARDS, { ...nurikabe, lines: "boards" })).toEqual([
      ["1 2 . . .", EMPTY, EMPTY, EMPTY, EMPTY],
      [EMPTY, EMPTY, EMPTY, EMPTY, ". . . . 3"],
    ]);
  });

  it("may be one field of a table, with its title in another", () => {
    const table = `name,side,cells\nEbb,4,"3${"0".repeat(15)}"\nFlow,5,${".".repeat(24)}2`;
    expect(() => read(table, nurikabe)).toThrow("A field seems to hold a whole board");
    const charts = readCharts(table, { ...nurikabe, lines: "boards" }).entries.map(({ chart }) => chart);
    expect(charts).toMatchObject([
      { title: "Ebb", width: 4, clues: [{ row: 0, col: 0, value: 3 }] },
      { title: "Flow", width: 5, clues: [{ row: 4, col: 4, value: 2 }] },
    ]);
  });

  it("may be of any size, and as many as there are", () => {
    const boards = read(`1,,,\n1..\n${"2........\n".repeat(1100)}`, { ...nurikabe, lines: "boards" });
    expect(boards.slice(0, 3)).toEqual([["1 .", ". ."], "wrong-size@2:1", ["2 . .", ". . .", ". . ."]]);
    expect(boards).toHaveLength(1102);
  });

  it("is not suspected of a square grid", () => {
    expect(warningsOf(`1${`${".".repeat(24)}\n.`.repeat(25).slice(0, -1)}`, nurikabe)).toEqual([]);
  });
});

describe("a solution in a grid", () => {
  const { solution } = NURIKABE;
  const PUZZLE = "3 . . .\n. . . .\n. 2 . .";

  it.each([
    "3..x\nxxxx\nx2.x",
    "3,,,#\n#,#,#,#\n#,2,,#",
    lines(PUZZLE, "", ...solution),
    lines(PUZZLE, "Solution", "3 . . ■", "■ ■ ■ ■", "■ 2 . ■"),
  ])("is read from %j", (text) => {
    expect([only(text, nurikabe), warningsOf(text, nurikabe)]).toEqual([{ ...NURIKABE, id: "chart" }, []]);
  });

  it("goes to its own chart, in a file of several", () => {
    const { entries } = readCharts(lines(TEXT, "", PUZZLE, "", ...solution, "", TEXT), nurikabe);
    expect(entries.map(({ chart }) => chart.solution)).toEqual([undefined, solution, undefined]);
  });

  it("is refused if it is not one", () => {
    expect(read("3..x\nxx.x\nx2.x", nurikabe)).toEqual(["bad-token@1:4"]);
    expect(read(lines(TEXT, "", ...solution), nurikabe)).toEqual([ROWS, "bad-token@5:4"]);
  });
});

describe("a guess that gives no chart", () => {
  it.each([
    ["a table of numbers", "0 7 1 2\n0 4 4 1\n1 0 2 2", /4×3 grid "\. 7 1 2 \/ \. 4 4 1 \/ 1 \. 2 2".*side by side/],
    ["the same below a count", "3\n1 1 0\n1 2 1\n2 2 0", /side by side/],
    ["a matrix of clues", "[[0, 0, 1], [0, 5, 4], [3, 1, 3]]", /side by side/],
    ["numbers for land", "0 40 0\n0 0 0", /ask for 40 cells of land/],
    ["numbers cut into digits", "10..12.\n.......\n14..16.\n.......\n......1", /side by side/],
    ["one row of a spreadsheet", "1\t\t3", /only a fragment/],
    ["a board of unknown width", "3........2.1", /only a fragment/],
  ])("is refused with its reading and the plain form: %s", (_, text, cause) => {
    const { entries, warnings } = readCharts(text, nurikabe);
    expect([entries.map(({ error }) => error.code), warnings]).toEqual([["not-a-chart"], []]);
    expect(entries[0].error.message).toMatch(cause);
    expect(entries[0].error.message).toContain("Write one row a line");
  });

  it.each(["9 9 .\n9 9 .", "40,,\n,,1", "3x2\n0 40 0\n0 0 0", "1 2 0 0\n0 0 0 0"])(
    "is not the bad draft %j",
    (text) => {
      expect(only(text, nurikabe).height).toBe(2);
    },
  );

  it("is not a Pairs chart whose stones stand in twos", () => {
    const text = "1 1 0 0\n0 0 0 0\n1 1 0 0";
    expect([only(text, { family: "pairs" }).height, read(text, nurikabe)]).toEqual([3, ["not-a-chart@1:1"]]);
  });

  it("gives no piece of a grid a verdict when another is a single row", () => {
    const wide = (count) => new Array(count).fill("1 . . . . . . .");
    expect(read(lines(...wide(2), "", ...wide(1), "", ...wide(3)), nurikabe)).toEqual(["ambiguous-blank-line@4:1"]);
  });
});

describe("letters, and clues that rule a family out", () => {
  it("does not take E for an arrow beside numbers that no L can have", () => {
    expect(read("..E.\n1...")).toEqual(["ambiguous-letters@1:3"]);
    expect(read("Dawn\nb.E2\n1...", { ...nurikabe, letters: "numbers" })).toEqual([["11 . 14 2", "1 . . ."]]);
  });

  it("says that E may be a number, unless something settles it", () => {
    expect(warningsOf("..E.\n4...")).toEqual(["letter-clue"]);
    expect(warningsOf("..E.\n4...", nurikabe)).toEqual(["letter-clue"]);
    expect(warningsOf("..E.\n4...", { letters: "arrows" })).toEqual([]);
    expect(warningsOf("..E.\n4..n")).toEqual([]);
  });

  it("takes neither a quoted mail nor a title for Sashikabe", () => {
    expect(read("> 2 . .\n> . . 1")).toEqual(["ambiguous-family@1:1"]);
    expect(read(`Not Sashikabe\n${TEXT}`)).toEqual(["ambiguous-family@2:1"]);
    expect(only("> . o2\n. . .").family).toBe("sashikabe");
  });
});

describe("JSON and links", () => {
  const MATRIX = '[[3, 0, 0, 0], [null, "", ".", 0], [0, "2", 0, 1]]';

  it.each([
    MATRIX,
    `{"grid": ${MATRIX}}`,
    `{"id": "a", "rows": ${MATRIX}}`,
    `{"name": "a", "source": "https://example.org/", "link": "${LINK}"}`,
    `{\n"url": "${LINK.replaceAll("/", "\\/")}"\n}`,
    `[\n"${LINK}"\n]`,
    LINK.replace("p?", "?p="),
    `[DEFAULT]\r\nBASEURL=${LINK}\r\n[InternetShortcut]\r\nURL=${LINK}\r\nIconIndex=0\r\n`,
  ])("reads %j", (text) => {
    expect([read(text, nurikabe), warningsOf(text, nurikabe)]).toEqual([[ROWS], []]);
    expect(only(text, nurikabe).title).toBeUndefined();
  });

  it.each([`[${MATRIX}, ${MATRIX}]`, lines(MATRIX, MATRIX)])("reads the two matrices of %j", (text) => {
    expect(read(text, nurikabe)).toEqual([ROWS, ROWS]);
  });

  it("refuses a matrix that is no grid of clues", () => {
    expect(read("[[1, -1], [0, 0]]", nurikabe)).toEqual(["bad-token@1:1"]);
    expect(read("[[1, 0], [0]]", nurikabe)).toEqual(["ragged-grid@1:1"]);
  });
});

it.each([
  ['<?xml version="1.0"?>\n<board>\n<clue x="0" y="0" n="2"/>\n</board>', /XML or HTML/],
  ["{\\rtf1\\ansi\n3 . .\\par\n}", /not plain text/],
  ["Tide\n  3  \n     \n1   2\n 4   ", /Spaces seem to stand for empty cells/],
  [" 2 1 \n     \n 1 3 \n     \n 1 1 ", /Spaces seem to stand for empty cells/],
  ["7 7\n0 0 2\n0 6 3\n4 2 5", /list of clues/],
  ["r,c,n\n1,1,2\n1,7,3\n5,3,12", /list of clues/],
  ["1,,3\n\n2", /only a fragment.* Nothing else/],
  ['{"format": "skerry-pack", "charts": [],\n}', /1:39: The JSON has a comma with nothing after it/],
  ["kind: islands\nclues:\n  - at: A1\n  - at: B2", /another format/],
  ['{"task": "a3b"}\n'.repeat(5), /"rows" must be .* another format/],
])("gives one message for %j", (text, message) => {
  expect(() => readCharts(text, nurikabe)).toThrow(message);
});
