import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { en } from "../../src/messages/en/index.js";
import { fingerprintOf } from "../../src/model/fingerprint.js";
import { measure } from "../../src/node/fonts.js";
import { scratch, skerry } from "../support/cli.js";
import { readPdf } from "../support/pdf.js";
import { AMBIGUOUS, packOf, UNIQUE, UNSOLVABLE } from "../support/small-charts.js";

const render = (charts, ...args) => skerry("render", scratch({ "p.json": packOf(charts) })("p.json"), ...args);
const SEA_FILL = /fill="#35587a" d="([^"]*)"/g;
const seasIn = (svg) => [...svg.matchAll(SEA_FILL)].map((match) => match[1]);

describe("render --to svg", () => {
  test("gives nothing of the solution away by default", async () => {
    const { code, stdout } = await render([UNIQUE], "--to", "svg");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^<svg .*<\/svg>\n$/s);
    expect(seasIn(stdout)).toEqual([]);
  });

  test("draws what a draft settles, and does not hold its endings against it", async () => {
    const { code, stdout } = await render([AMBIGUOUS], "--to", "svg", "--show", "forced");
    expect([code, seasIn(stdout)]).toEqual([0, ["M40 40h40v40h-40z"]]);
    const open = await render([UNSOLVABLE], "--to", "svg", "--show", "forced", "--open");
    expect([open.code, seasIn(open.stdout).length]).toEqual([0, 1]);
    expect((await render([UNSOLVABLE], "--to", "svg", "--show", "forced")).code).toBe(1);
    expect((await render([UNIQUE], "--to", "svg", "--open")).code).toBe(2);
  });

  test("draws the true solution in place of a wrong stored one", async () => {
    const right = await render([UNIQUE], "--to", "svg", "--show", "solution");
    const wrong = await render([{ ...UNIQUE, solution: ["...", "...", "###"] }], "--to", "svg", "--show", "solution");
    expect(seasIn(right.stdout)).toHaveLength(1);
    expect(wrong.stdout).toBe(right.stdout);
    expect(wrong.stderr).toContain("wrong stored solution");
  });

  test("names no grade that is not the chart's", async () => {
    const fingerprint = fingerprintOf(UNIQUE);
    const cases = [
      ["easy", { fingerprint, difficulty: { grade: "medium", score: 9 } }],
      ["medium", { fingerprint, difficulty: { grade: "medium", score: 9, grader: 99 } }],
      ["easy", { fingerprint, difficulty: { grade: "expert", score: 9, grader: 99 } }],
      ["easy", { fingerprint: "0".repeat(16), difficulty: { grade: "medium", score: 9, grader: 99 } }],
      ["easy", { difficulty: { grade: "medium", score: 9, grader: 99 } }],
    ];
    const charts = cases.map(([, fields], index) => ({ ...UNIQUE, id: `c${index}`, ...fields }));
    const { stdout, stderr } = await render([...charts, { ...AMBIGUOUS, ...cases[1][1] }], "--to", "svg");
    expect(stdout.match(/easy|medium|expert/g)).toEqual(cases.map(([grade]) => grade));
    expect(stderr.match(/c\d(?= is easy, not)/g)).toEqual(["c0", "c2", "c3", "c4"]);
  });

  test("draws both endings of an ambiguous chart, and says when there is none", async () => {
    const { code, stdout, stderr } = await render([AMBIGUOUS, UNSOLVABLE], "--to", "svg", "--show", "solution");
    expect(code).toBe(1);
    expect(new Set(seasIn(stdout)).size).toBe(2);
    expect(stdout).toContain(">No solution<");
    expect(stderr).toMatch(/ambiguous has more than one solution.*unsolvable has no solution/s);
  });

  test("draws steps that end in the solution", async () => {
    const steps = await render([UNIQUE], "--to", "svg", "--show", "steps");
    const solution = await render([UNIQUE], "--to", "svg", "--show", "solution");
    expect(steps.stdout).toContain(">Step 1<");
    expect(seasIn(steps.stdout).at(-1)).toBe(seasIn(solution.stdout)[0]);
  });

  test("takes its words from the chosen catalogue", async () => {
    const steps = async (...args) => (await render([UNIQUE], "--to", "svg", "--show", "steps", ...args)).stdout;
    expect(await steps("--lang", "ja")).toMatch(/>手順1<.*黒マス/s);
    const own = scratch({ "own.json": { ...en, "print.step": "Move {number}" } })("own.json");
    expect(await steps("--messages", own)).toContain(">Move 1<");
    const png = await render([UNIQUE], "--to", "png", "--lang", "ja");
    expect([png.code, png.stderr]).toEqual([2, expect.stringContaining("no font for Japanese")]);
  });

  test("keeps a title as text, or leaves it out", async () => {
    const charts = [{ ...UNIQUE, title: "<é> & \u0007" }];
    expect((await render(charts, "--to", "svg")).stdout).toContain(">&lt;é&gt; &amp; \ufffd</text>");
    expect((await render(charts, "--to", "svg", "--bare")).stdout).not.toMatch(/<text[^>]*>&lt;/);
  });

  test("leaves out an ill-formed chart and draws the rest", async () => {
    const offBoard = { ...UNIQUE, id: "off", clues: [{ row: 9, col: 0, type: "number", value: 1 }] };
    const { code, stdout, stderr } = await render([offBoard, UNIQUE], "--to", "svg");
    expect(code).toBe(1);
    expect(stderr).toMatch(/off is left out.*off the 3x3 board/);
    expect(stdout).toContain(">unique<");
  });

  test("keeps every file of --out-dir in the folder and apart", async () => {
    const lines = ["../up", "a/b", "A-B", "..."].map((id) => JSON.stringify({ id, family: "nurikabe", rows: ["1 ."] }));
    const path = scratch({ "in.jsonl": lines.join("\n") });
    expect((await skerry("render", path("in.jsonl"), "--to", "svg", "--out-dir", path("out"))).code).toBe(0);
    expect(readdirSync(path("out")).sort()).toEqual(["A-B-2.svg", "a-b.svg", "chart.svg", "up.svg"]);
  });
});

describe("render --to png", () => {
  test("is the svg at the chosen scale, and is chosen by the file's name", async () => {
    const file = scratch()("c.png");
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec((await render([UNIQUE], "--to", "svg")).stdout);
    await render([UNIQUE], "--scale", "3", "-o", file);
    const png = readFileSync(file);
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "PNG",
      3 * width,
      3 * height,
    ]);
  });

  test("refuses a size that would exhaust memory", async () => {
    const file = scratch()("c.png");
    const { code, stderr } = await render([UNIQUE], "--scale", "1000", "-o", file);
    expect([code, existsSync(file)]).toEqual([1, false]);
    expect(stderr).toContain("Lower --scale");
  });
});

describe("render --to pdf", () => {
  test("is a vector booklet with its font inside, and the same every time", async () => {
    const charts = [UNIQUE, { ...UNIQUE, id: "again", title: "Łódź café" }];
    const args = ["--to", "pdf", "--paper", "letter", "--per-page", "1"];
    const { code, stdout, stderr, bytes } = await render(charts, ...args);
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout.match(/\/MediaBox \[0 0 612 792\]/g)).toHaveLength(5);
    expect(stdout).toContain("/FontFile2");
    expect(stdout).not.toMatch(/\/Subtype \/Image|\/CreationDate|Helvetica/);
    expect((await render(charts, ...args)).bytes.equals(bytes)).toBe(true);
  });

  test("sets an id whole and in the middle of its card", async () => {
    const { bytes } = await render([{ ...UNIQUE, id: "first-0012" }], "--to", "pdf", "--per-page", "1");
    const heading = readPdf(bytes).pages[2].texts.find(({ text }) => text === "1. first-0012");
    expect(heading.x + measure(heading.text, { size: heading.size, bold: true }) / 2).toBeCloseTo(595.28 / 2, 1);
  });

  test("warns of characters that the font lacks", async () => {
    const { code, stderr } = await render([UNIQUE], "--to", "pdf", "--title", "Île 島");
    expect(code).toBe(0);
    expect(stderr).toMatch(/lacks 1 character.*島 \(U\+5CF6\)/);
  });
});

test.each([
  [[], "--to svg"],
  [["--to", "svg", "--paper", "a4"], "--paper is for pdf"],
  [["--to", "pdf", "--per-page", "0"], "from 1 to 24"],
])("render %j is refused", async (args, message) => {
  const { code, stderr } = await render([UNIQUE], ...args);
  expect(code).toBe(2);
  expect(stderr).toContain(message);
});
