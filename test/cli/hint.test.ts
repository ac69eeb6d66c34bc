import { expect, it } from "vitest";
import { puzzleToRows } from "../../src/index.js";
import { scratch, skerry } from "../support/cli.js";
import { MULTIPLE, UNIQUE } from "./charts.js";

const record = (id, chart, marks, rest) =>
  JSON.stringify({ id, family: chart.family, rows: puzzleToRows(chart), marks, ...rest });

async function answersTo(lines, ...args) {
  const { code, stdout } = await skerry(
    "hint",
    scratch({ "a.jsonl": lines.join("\n") })("a.jsonl"),
    "-j",
    "1",
    ...args,
  );
  return { code, answers: stdout.trim().split("\n").map(JSON.parse) };
}

it("gives each board's mistakes, whether it is solved, and a hint in the chosen language", async () => {
  const boards = [
    ["????", "????", "????"],
    ["? ? # #", "? ? # #", "? ? ? ?"],
    ["??#?", "###?", "#?#?"],
  ];
  const { code, answers } = await answersTo(
    boards.map((marks) => record("reef", UNIQUE, marks)),
    "--lang",
    "ja",
  );
  const pool = {
    code: "pool",
    key: "nurikabe.fault.pool",
    message: "r1c3-r2c4が黒マスの2×2のカタマリになっています。",
  };
  expect(code).toBe(0);
  expect(answers).toMatchObject([
    { id: "reef", solved: false, mistakes: [], hint: { kind: "step" } },
    {
      solved: false,
      mistakes: [pool],
      hint: { kind: "correction", cells: [{ row: 0, col: 3, state: "land" }], mistake: pool },
    },
    { solved: true, mistakes: [], hint: null },
  ]);
  expect(answers[0].hint.stages).toEqual([
    expect.stringContaining("見て"),
    expect.stringContaining("手筋"),
    answers[0].hint.text,
  ]);
});

it("gives a bad record an error, and goes on", async () => {
  const blank = ["????", "????", "????"];
  const { code, answers } = await answersTo([
    record("short", UNIQUE, ["????"]),
    record("bare", UNIQUE),
    record("numbers", UNIQUE, [1, 2, 3]),
    record("trusting", MULTIPLE, blank, { solution: ["..#.", "####", "#..."] }),
    record("good", UNIQUE, blank),
  ]);
  expect(code).toBe(1);
  expect(answers.map(({ error }) => error?.code)).toEqual([
    "bad-marks",
    "bad-marks",
    "bad-marks",
    "not-unique",
    undefined,
  ]);
});
