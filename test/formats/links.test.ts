import { describe, expect, it } from "vitest";
import { compress, decompress } from "../../src/formats/penpa/codec.js";
import { writeCharts } from "../../src/formats/write.js";
import { chartOf, NURIKABE, only, PAIRS, read, SASHIKABE, warningsOf } from "./support.js";

const LINK = "https://puzz.link/p?nurikabe/4/3/3n2h";
const ROWS = ["3 . . .", ". . . .", ". 2 . ."];
const linkTo = (chart, format) => writeCharts([chart], format).text.trim();

describe("puzz.link URLs", () => {
  it.each([
    [NURIKABE, "nurikabe/4/3/3n2h"],
    [PAIRS, "nurikabe/v:pairs/4/2/g21k"],
    [SASHIKABE, "sashikabe/3/2/jk4lg"],
    [chartOf("sashikabe", ["? o16 o"]), "sashikabe/3/1/@-10./"],
    [chartOf("nurikabe", ["255 256 4096 8192 12239 12240 77776"]), "nurikabe/7/1/-ff+100=000@000@fcf*0000$00000"],
    [{ ...NURIKABE, width: 41, height: 1, clues: [], solution: undefined }, "nurikabe/41/1/zzg"],
  ])("writes chart %# as %s", (chart, query) => {
    expect(linkTo(chart, "puzzlink")).toBe(`https://puzz.link/p?${query}`);
    expect(only(query)).toMatchObject({ family: chart.family, clues: chart.clues });
  });

  it.each([
    "http://example.org/any/where.html?type=editor&nurikabe_edit/4/3/3n2h",
    "?nurikabe_play/x/4/3/3n2h/",
    "pzv.jp/p.html?nurikabe/4/3/3n2&fbclid=abc123",
    "https://puzz.link/p?nurikabe%2F4%2F3%2F3n2h",
    encodeURIComponent(LINK),
    `- [Dawn](${LINK}) // good`,
    `"${LINK}",,`,
    "https://puzz.link/p?nurikabe/4/3/3\nn2h",
    "https://puzz.link/p?pzprv3/nurikabe/3/4/3%20.%20.%20./.%20.%20.%20./.%202%20.%20./",
    "http://www.kanpen.net/nurikabe.html?problem=3/4/3_._._._/._._._._/._2_._._/",
    `https://swaroopg92.github.io/penpa-edit/#m=edit&p=${LINK}`,
  ])("reads %j", (text) => {
    expect(read(text)).toEqual([ROWS]);
  });

  it("does not take % for an escape", () => {
    expect(read("sashikabe/3/1/%41")).toEqual([["? o4 o1"]]);
  });

  it("skips an odd character as each genre does, and says so", () => {
    expect(read("nurikabe/2/1/!1g\nsashikabe/2/1/!3")).toEqual([["1 ."], [". o3"]]);
    expect(warningsOf("nurikabe/2/1/!1g")).toEqual(["uneven-link"]);
    expect(warningsOf("nurikabe/2/2/1")).toEqual(["uneven-link"]);
  });

  it("lets --family settle an unnamed variant, but not a plain link", () => {
    expect(warningsOf("nurikabe/v:/2/1/11")).toEqual(["unknown-variant"]);
    expect(only("nurikabe/v:/2/1/11", { family: "pairs" }).family).toBe("pairs");
    expect(only(LINK, { family: "pairs" }).family).toBe("nurikabe");
  });

  it.each([
    ["https://puzz.link/p?sashigane/3/3/s", "unknown-genre@2:21"],
    ["https://puzz.link/p?nurikabe", "bad-link@2:21"],
    ["https://puzz.link/p?nurikabe/3/1/g-1", "bad-link@2:35"],
    ["https://puzz.link/p?nurikabe/9999999/9999999/", "too-large@2:30"],
    ["https://puzz.link/p?nurikabe/0/3/", "bad-size@2:30"],
    ["https://example.org/abc", "no-chart@2:1"],
    ["garbage", "no-chart@2:1"],
  ])("reports %s in a list as %s", (bad, error) => {
    expect(read([LINK, bad, "# a note", LINK].join("\n"))).toEqual([ROWS, error, ROWS]);
  });

  it("takes titles from beside or above a link, and reads grids among links", () => {
    expect(only(`1. Dawn: ${LINK}`).title).toBe("Dawn");
    expect(only(`Dawn\n${LINK}`).title).toBe("Dawn");
    expect(read(`Dawn\n${LINK}\n\nDusk\n${LINK}\n\n? . 1\n${LINK}`)).toEqual([ROWS, ROWS, ["? . 1"], ROWS]);
  });

  it("does not lose a second link on a line in silence", () => {
    expect(read(`${LINK} ${LINK}`)).toEqual([ROWS, "bad-link@1:39"]);
  });
});

/** A 2x2 board, whose cells are 14, 15, 20 and 21. */
function penpa(layer, options = {}) {
  const { heading = "", size = "2,2", cells = "[14,1,5,1]", marks = "", view = "0,1,1", tags = [], answer } = options;
  const lines = [`square,${size},38,${view},114,114,50,50,0,0,0,0,${heading}`, "", "", layer, marks, cells];
  lines.push(...new Array(11).fill(""), JSON.stringify(tags));
  return `https://example.org/penpa-edit/?m=solve&p=${compress(lines.join("\n"))}${answer ? `&a=${compress(answer)}` : ""}`;
}

describe("Penpa+ links", () => {
  const part = (link, name) => decompress(new RegExp(`&${name}=([^&]+)`).exec(link)[1], {});
  const numbers = '{zN:{"14":["1",1,"1"],"15":[1,1,"1"]}}';

  it("stores the answer as the text that Penpa+ compares with its own", () => {
    const wide = chartOf("nurikabe", [`1${" .".repeat(43)}`], { solution: [`.${"#".repeat(43)}`] });
    expect(part(linkTo(wide, "penpa"), "a")).toMatch(/^\[\["100","101",.*"141","99"\],\[\],\[\],\[\],\[\],\[\]\]$/);
  });

  it("carries the rules, and a title that stays text", () => {
    const [heading] = part(linkTo({ ...PAIRS, title: "<b>a,z" }, "penpa"), "p").split("\n");
    expect(heading).toContain("square,4,2,38,0,1,1,190,114,67,67,0,0,0,0,Title: &#60;b&#62;a%2CzZ,Author: ,,Pairs");
    expect(heading).toContain("exactly two stones");
  });

  it("reads each way to draw a clue", () => {
    const layer =
      '{zN:{"14":["5",1,"1"],"20":["_2",1,"2"],"21":["",6,"1"]},zY:{"14":[1,"circle_M",1],"15":[7,"arrow_S",1]}}';
    expect(read(penpa(layer))).toEqual([["o5 v", "> o"]]);
  });

  it("takes the board from its cells, not from the canvas", () => {
    expect(
      read(penpa('{zN:{"25":["?",1,"1"]}}', { size: "3,3", cells: "[24,1]", heading: "Title: Nurikabe" })),
    ).toEqual([[". ?"]]);
  });

  it("tells the family by the answer, by the words or by --family", () => {
    const solved = { family: "pairs", solution: ["..", "##"] };
    expect(only(penpa(numbers, { heading: "Title: Nurikabe", answer: '[[["20",1],["21",4]]]' }))).toMatchObject(solved);
    expect(only(penpa(numbers, { marks: '{zS:{"14":2,"20":1,"21":8}}' }))).toMatchObject(solved);
    expect(only(penpa(numbers, { heading: "Title: Nurikabe (Pairs)" })).family).toBe("pairs");
    expect(only(penpa(numbers), { family: "pairs" }).family).toBe("pairs");
    expect(() => only(penpa(numbers))).toThrow(/family is ambiguous/);
  });

  it.each([
    [penpa(numbers, { cells: "[14,1,5]" }), /not a full rectangle/],
    [penpa('{zN:{"14":["A",1,"1"]}}'), /"A" at r1c1/],
    [penpa('{zY:{"15":[2,"arrow_N_B",1]}}'), /at r1c2, which is not a circle or a straight arrow/],
    [penpa('{zS:{"14":1}}'), /shaded as a clue/],
    [penpa(numbers).slice(0, -12), /damaged or cut short/],
  ])("refuses link %# with %s", (link, message) => {
    expect(() => only(link, { family: "pairs" })).toThrow(message);
  });

  it.each([
    ["Nurikabe", "Pairs of islands never touch.", [], "nurikabe"],
    ["Pairs of gulls", "", ["nurikabe"], "nurikabe"],
    ["Gulls", "Solve it as a Nurikabe%2C pairs of cells apart.", [], "nurikabe"],
    ["Pairs 3", "", ["nurikabe"], "pairs"],
    ["Nurikabe", "This is Pairs Nurikabe.", ["nurikabe"], "pairs"],
    ["Gulls", "The numbers come in pairs.", [], "pairs"],
  ])("weighs the title %j, the rules %j and the tags %j", (title, rules, tags, family) => {
    expect(only(penpa(numbers, { heading: `Title: ${title},Author: ,,${rules}`, tags })).family).toBe(family);
  });

  it("does not take a ringed 1 for Sashikabe", () => {
    expect(() => only(penpa('{zN:{"14":["1",6,"1"]}}'))).toThrow(/nurikabe or pairs/);
  });

  it("reads a ? in a ring as a bare circle, where the family has circles", () => {
    const ringed = penpa('{zN:{"14":["?",6,"1"]}}');
    expect(read(ringed)).toEqual([["o .", ". ."]]);
    expect(read(ringed, { family: "nurikabe" })).toEqual([["? .", ". ."]]);
    expect(read(penpa('{zN:{"14":["?",1,"1"]},zY:{"14":[1,"circle_L",1]}}'))).toEqual([["o .", ". ."]]);
  });

  it.each([
    ["90,1,1", ["o3", "v"]],
    ["180,1,1", ["< o3"]],
    ["270,1,1", ["^", "o3"]],
    ["0,-1,1", ["< o3"]],
    ["0,1,-1", ["o3 >"]],
    ["90,-1,1", ["o3", "v"]],
    ["90,1,-1", ["^", "o3"]],
  ])("reads a board turned and mirrored by %s as it is shown", (view, rows) => {
    const layer = '{zN:{"14":["3",6,"1"]},zY:{"15":[5,"arrow_S",1]}}';
    expect(read(penpa(layer, { view, cells: "[14,1]" }))).toEqual([rows]);
  });

  it("turns the answer with the board", () => {
    expect(only(penpa(numbers, { view: "90,1,1", answer: '[["20","21"]]' })).solution).toEqual(["#.", "#."]);
  });

  it.each(['{zN:{"14":["1",1,"1"],"21":["5",4,"1"]}}', '{zN:{"14":["1",1,"1"]},zS:{"21":2}}'])(
    "warns of the white number or the colour in %s",
    (layer) => {
      const args = [penpa(layer), { family: "nurikabe" }];
      expect([read(...args), warningsOf(...args)]).toEqual([[["1 .", ". ."]], ["drawings-dropped"]]);
    },
  );

  it("warns of drawings that it passes over", () => {
    expect(warningsOf(penpa('{zL:{"14,15":2}}'), { family: "pairs" })).toEqual(["drawings-dropped"]);
  });
});
