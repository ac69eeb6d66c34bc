import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/formats/decode.js";
import { readEnding, readLayout } from "../../src/formats/drawing.js";
import { readCharts } from "../../src/formats/read.js";
import { only, read, warningsOf } from "./support.js";

const CLEAN = ["3 . . .", ". . . .", ". 2 . 1"];
const TEXT = CLEAN.join("\n");
const nurikabe = { family: "nurikabe" };
const messageOf = (text, options) => readCharts(text, options).entries[0].error.message;

describe("a grid as people save it", () => {
  it.each([
    ["ragged spacing", "  3  .  . .\n. .   . .  \n.\u00a02 . 1\t\n"],
    ["tabs", "3\t.\t.\t.\n.\t.\t.\t.\n.\t2\t.\t1"],
    ["tabs and empty cells", "3\t\t\t\n\t\t\t\n\t2\t\t1\n"],
    ["commas and empty cells", "3,,,\r\n,,,\r\n,2,,1\r\n"],
    ["semicolons, quotes and decimals", 'sep=;\n"3,0";"";"";""\n"";"";"";""\n"";"2,0";"";"1"'],
    ["a quoted cell that holds the delimiter", '"3,0",,,\n,,,\n, "2,0",,1'],
    ["a delimiter after every row", "3,.,.,.,\n.,.,.,.,\n.,2,.,1,"],
    ["a spreadsheet's margins", ",,,,\nDawn,,,,\n,,,,\n,3,-,-,-\n,-,-,-,-\n,-,2,-,1\n,,,,"],
    ["a title within the margins", ",Dawn,,,\n,3,-,-,-\n,-,-,-,-\n,-,2,-,1"],
    ["margins round empty cells, and a size", "4x3,,,,\n,,,,\n3,,,,\n,,,,\n,2,,1,"],
    ["each row in one cell", '"3 . . .",\n". . . .",\n". 2 . 1",'],
    ["no separators", "3...\n....\n.2.1"],
    ["no separators and zeros", "3000\n0000\n0201"],
    ["every way to leave a cell empty", "3 - _ 0\n· – . .\n0 2 _ 1"],
    ["full-width characters", "３　．　．　．\n・　・　・　・\n－　２　－　１"],
    ["a table with borders", "| 3 | | | |\n|---|---|---|---|\n| | | | |\n| | 2 | | 1 |"],
    ["comments", `// top\n3 . . . // first\n// 3x3\n. . . .\n. 2 . 1\n// end`],
    ["a mark, old Mac line ends and blank lines", `\ufeff\r\r${CLEAN.join("\r")}\r\r`],
    ["double spacing", CLEAN.join("\n\n")],
    ["a blank line inside a stated size", "4x3\n3 . . .\n\n. . . .\n. 2 . 1"],
    ["a code fence", `\`\`\`text\n${TEXT}\n\`\`\``],
    ...["4x3", "3 × 4", "4 3", "3,4", "4\n3", "3\n4\n", "size: 4x3", "rows 3\ncols 4", "4 3\n"].map((size) => [
      size,
      `${size}\n${TEXT}`,
    ]),
    ...["Puzzle no 1 b", "Level 2 - 10 x", "Seven", "No.5", "A", "#12", "# Dawn", "島", "Dawn\nby me\n"].map(
      (title) => [title, `${title}\n${TEXT}`],
    ),
  ])("reads %j", (_, text) => {
    expect(read(text, nurikabe)).toEqual([CLEAN]);
  });

  it.each(["^ > v <\no o5 ? .", "↑ → ↓ ←\n○ 5 ？ -", "n e s w\n0 5 ? -", "NESW\nO5?.\n", "^>v<\n0o5?."])(
    "reads the Sashikabe clues in %j",
    (text) => {
      expect(read(text)).toEqual([["^ > v <", "o o5 ? ."]]);
    },
  );

  it.each([
    ['"3,0", ,x\n1,.,.', "bad-token@2:9"],
    ['1,.,.\n.,"2,.', "bad-token@3:3"],
  ])("finds the bad cell among the quotes of %j", (text, error) => {
    expect(read(`.,.,.\n${text}`, nurikabe)).toEqual([error]);
  });

  it("keeps what the heading says", () => {
    const chart = only(`id: one\nFamily: Pairs\n"Dawn, ""east""",,,\nauthor: Zoë\n${TEXT}`, nurikabe);
    expect(chart).toMatchObject({ id: "one", family: "pairs", title: 'Dawn, "east"', author: "Zoë" });
  });

  it("numbers several grids after their file, and gives each its line", () => {
    const { entries } = readCharts(`${TEXT}\n\n${TEXT}\nThird\n1 .\n. .`, { ...nurikabe, source: "a/week 1.txt" });
    expect(entries.map(({ chart, location }) => [chart.id, chart.title, location.line])).toEqual([
      ["week-1-1", undefined, 1],
      ["week-1-2", undefined, 5],
      ["week-1-3", "Third", 9],
    ]);
  });

  it("keeps every grid of a long file apart", () => {
    expect(read(`${TEXT}\n\n`.repeat(1100), nurikabe)).toEqual(new Array(1100).fill(CLEAN));
  });

  it.each([
    ["UTF-8 with a mark", Buffer.from("\ufeffCafé – 1")],
    ["UTF-16LE", Buffer.from("\ufeffCafé – 1", "utf16le")],
    ["UTF-16BE", Buffer.from("\ufeffCafé – 1", "utf16le").swap16()],
    ["UTF-16 without a mark", Buffer.from("Café – 1", "utf16le")],
    ["Windows-1252", Buffer.from("Caf\xe9 \x96 1", "latin1")],
  ])("decodes %s", (_, bytes) => {
    expect(decodeText(bytes)).toBe("Café – 1");
  });

  it.each([
    ["begins as a bitmap does", "BMW – 1"],
    ["has a control character", "a\x1b[2K"],
    ["is plain for a long way", `${". . .\n".repeat(50_000)}Café`],
  ])("decodes UTF-8 that %s", (_, text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  });

  it("says what to do with a workbook", () => {
    expect(() => decodeText(Buffer.from("PK\x03\x04\0\0\0\0"))).toThrow(/save it as CSV/);
  });
});

describe("a doubtful grid", () => {
  it.each([
    ["12.\n.34", "one clue or several", { digits: "split" }, [["1 2 .", ". 3 4"]]],
    ["12.\n.34", "one clue or several", { digits: "joined" }, [["12 .", ". 34"]]],
    ["..12\n...", "one clue or several", { digits: "joined" }, [[". . 12", ". . ."]]],
    ["1 . .\n\n. . 2", "ends a grid", { blankLines: "ignore" }, [["1 . .", ". . 2"]]],
    ["1 . .\n\n. . 2", "ends a grid", { blankLines: "separate" }, [["1 . ."], [". . 2"]]],
  ])("%j is ambiguous (%s), and %j settles it", (text, doubt, options, expected) => {
    expect(messageOf(text, nurikabe)).toContain(doubt);
    expect(read(text, { ...nurikabe, ...options })).toEqual(expected);
  });

  it("is settled by a size line", () => {
    expect(read("2x2\n12.\n.34", nurikabe)).toEqual([["12 .", ". 34"]]);
    const padded = "1,,,,\n,,,,\n,,,,\n,,,2,";
    expect(read(padded, nurikabe)).toEqual(["ambiguous-size@1:1"]);
    expect(["4x4", "5x4"].map((size) => only(`${size}\n${padded}`, nurikabe).width)).toEqual([4, 5]);
    expect(read("2 2\n1 .\n. .", nurikabe)).toEqual(["ambiguous-size@1:1"]);
  });

  it("needs a family only where the clues and the title leave it open", () => {
    expect(messageOf(TEXT)).toMatch(/nurikabe or pairs\.$/);
    expect(only("2 ? .").family).toBe("nurikabe");
    expect(only("3 < .").family).toBe("sashikabe");
    expect(only(`Pairs Nurikabe 7\n${TEXT}`).family).toBe("pairs");
    expect(only(`Pairs Nurikabe 7\n${TEXT}`, nurikabe).family).toBe("nurikabe");
  });

  it("does not guess what 0 means in Sashikabe", () => {
    expect(read("> 0\n0 0")).toEqual(["ambiguous-zero@1:3"]);
  });

  it.each([
    ["12.\n...", "split-digits"],
    ["1,,\n,2,", "blank-edge"],
    [CLEAN.join("\n\n"), "double-spaced"],
    [`${TEXT}\n\n1 . . .\n. . . .`, "split-grid"],
    [`${TEXT}\n\nThe end`, "stray-text"],
  ])("%j is read with the warning %s", (text, code) => {
    expect(warningsOf(text, nurikabe)).toEqual([code]);
  });
});

describe("a bad grid", () => {
  it.each([
    ["3 . x .\n. . . .", "bad-token@1:5"],
    ["3 . oops .\n. . . .", "bad-token@1:5"],
    ["3 . oops\n. . . .", "bad-token@1:5"],
    ["NaN,,,2\n,,1,", "bad-token@1:1"],
    ["#DIV/0!,,,\n,,1,", "bad-token@1:1"],
    [",,,about 1\n,,1,", "bad-token@1:4"],
    [",,,NaN\n,,1,", "bad-token@1:4"],
    ["1 . .\n2 foo bar\n. . .", "bad-token@2:3"],
    ["....\n.yz.", "bad-token@2:2"],
    ['1 . .\n"', "bad-token@2:1"],
    ["1 . .\n. . . .\n. . .", "ragged-grid@2:7"],
    [`5x5\n${TEXT}`, "wrong-size@1:1"],
    [`family: sudoku\n${TEXT}`, "unknown-family@1:1"],
  ])("%j is %s, and the next is still read", (text, error) => {
    expect(read(`${text}\n\nNext\n${TEXT}`, nurikabe)).toEqual([error, CLEAN]);
  });

  it("names the file, the line and the column", () => {
    expect(messageOf("\n1 . .\n. % .", { source: "a.txt" })).toMatch(/^a\.txt:3:3: "%" is not a clue/);
  });
});

describe("drawings for the generator", () => {
  it.each(["..#\n#.#", "Heart\r\n. . #\r\n# . #\r\n", ",,x\nx,,x", "--■\n■-■ // note"])(
    "reads the ending %j",
    (text) => {
      expect(readEnding(text)).toEqual(["..#", "#.#"]);
    },
  );

  it.each(["* . 3\n. * .", "*.3\n.*.", "3x2\n＊;0;3\n0;*;0"])("reads the layout %j", (text) => {
    expect(readLayout(text)).toEqual(["* . 3", ". * ."]);
  });

  it.each([
    ["..#\n#2#", /e\.txt:2:2: "2" is not part of an ending/],
    ["..#\n###\n\n..#\n###", /e\.txt:4:1: A second grid/],
    ["// nothing", /holds no grid/],
  ])("refuses the ending %j", (text, message) => {
    expect(() => readEnding(text, { source: "e.txt" })).toThrow(message);
  });
});

describe("lines that could be taken for something else", () => {
  const creditsOf = (text) => readCharts(text, nurikabe).entries.map(({ chart }) => [chart.title, chart.author]);

  it("reads a word that is spelt with arrows as a title", () => {
    expect(only("Seven\n>o...\n.....")).toMatchObject({ title: "Seven", height: 2 });
  });

  it.each([
    ["Tides\n----\n3...\n.2.1", "odd-row"],
    ["2024\n....\n3...\n....\n.2.1", "odd-row"],
  ])("warns of %j", (text, code) => {
    expect(warningsOf(text, { ...nurikabe, digits: "split" })).toContain(code);
  });

  it("has no doubt where a size is stated, or dashes are the way to leave a cell empty", () => {
    expect(warningsOf("4x3\n----\n3...\n.2.1", nurikabe)).toEqual([]);
    expect(warningsOf("----\n3---\n-2-1", nurikabe)).toEqual([]);
  });

  it("gives each author the right grid", () => {
    expect(creditsOf(`Tide\n${TEXT}\nauthor: Ann\n\nEbb\nby Bob\n${TEXT}\nauthor: Cy\n${TEXT}`)).toEqual([
      ["Tide", "Ann"],
      ["Ebb", "Bob"],
      [undefined, "Cy"],
    ]);
  });

  it("reads a field whose value is in the next cell", () => {
    expect(creditsOf('author:,"Lee, Ann",\ntitle:;Tide;\n1,,2\n1,,')).toEqual([["Tide", "Lee, Ann"]]);
  });

  it("takes the line above each link as its title", () => {
    const link = "https://puzz.link/p?nurikabe/4/3/3n2h";
    expect(creditsOf(`Monday\n${link}\nTuesday\n${link}\n`).map(([title]) => title)).toEqual(["Monday", "Tuesday"]);
  });
});
