import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { withoutClaims } from "../../src/editor/data/draft.js";
import { eraseClue, putNumber } from "../../src/editor/logic/edits.js";
import { exportAs, openText } from "../../src/editor/logic/files.js";
import { completeChart, GRADER_VERSION, puzzleFromRows, stringifyPack, withHints } from "../../src/index.js";
import { exampleChart } from "../player/support.js";
import { browserWith, chartOf, packOf } from "./support.js";

const SHIPPED = readFileSync("charts/pairs.pack.json", "utf8");

it("exports a pack that was not edited byte for byte", () => {
  const { packEditor } = browserWith(openText(SHIPPED, {}).pack).tab();
  expect(exportAs(packEditor.toPack(), "pack")).toEqual({ text: SHIPPED, notes: [] });
});

it("keeps every field of an edited pack but the claims that the edit made false", () => {
  const given = { ...JSON.parse(SHIPPED), "x-owner": "me" };
  given.charts[0]["x-note"] = "mine";
  const { packEditor, draftEditor } = browserWith(given).tab();
  draftEditor.edit((draft) => eraseClue(draft, draft.chart.clues[0]));
  const { text, notes } = exportAs(packEditor.toPack(), "pack");
  const [{ solution, difficulty, fingerprint, clues, ...rest }, ...others] = given.charts;
  expect(JSON.parse(text)).toEqual({ ...given, charts: [{ ...rest, clues: clues.slice(1) }, ...others] });
  expect(notes[0]).toMatch(/is not finished. As it stands: no ending/);
  draftEditor.travel("undo");
  expect(JSON.parse(exportAs(packEditor.toPack(), "pack").text)).toEqual(given);
});

it("says which promise a removed chart breaks", () => {
  const { packEditor } = browserWith(JSON.parse(SHIPPED)).tab();
  packEditor.remove("0");
  expect(exportAs(packEditor.toPack(), "pack").notes.join()).toMatch(/shelf/i);
});

it("exports no claim that was stale when it was opened, but keeps an ending that the setter meant", () => {
  const stale = { difficulty: { grade: "expert", score: 999 }, fingerprint: "0".repeat(16) };
  const good = exampleChart("pairs");
  const meant = chartOf("nurikabe", "2 ./. .", { id: "meant", solution: ["..", "##"] });
  const wrong = chartOf("nurikabe", "3 . ./. . .", { id: "wrong" });
  const pack = packOf(
    { ...good, ...stale, solution: good.solution.toReversed() },
    { ...meant, ...stale },
    { ...wrong, ...stale, solution: ["...", "..."] },
  );
  expect(JSON.parse(exportAs(pack, "pack").text).charts).toEqual([completeChart(good).chart, meant, wrong]);
  expect(exportAs(packOf(meant), "solved-svg")).toEqual({
    text: "",
    notes: ["meant is not finished. As it stands: several endings."],
  });
});

describe("a stored grade", () => {
  const { chart: fresh } = completeChart(exampleChart("nurikabe"));
  const graded = (grader) => ({ ...fresh, difficulty: { grade: "expert", score: 999, grader } });
  const other = graded(GRADER_VERSION + 1);
  const exported = (pack, regrade) => {
    const { text, notes } = exportAs(pack, "pack", regrade);
    return [JSON.parse(text).charts[0], notes];
  };
  const moved = [expect.stringMatching(/^nurikabe is regraded from expert \(999\) to \w+/)];

  it("by another grader is kept, until regrading is asked for", () => {
    expect(exported(packOf(other))).toEqual([other, []]);
    expect(exported(packOf(other), true)).toEqual([fresh, moved]);
  });

  it("is replaced, with a note, if it is false or of other clues", () => {
    expect(exported(packOf(graded(GRADER_VERSION)))).toEqual([fresh, moved]);
    const [chart, notes] = exported(packOf({ ...other, fingerprint: "0".repeat(16) }));
    expect([chart, notes]).toEqual([fresh, [expect.stringContaining("of other clues"), ...moved]]);
  });

  it("outlasts a backup, and an edit that is typed back", () => {
    const { packEditor, draftEditor } = browserWith(packOf(other)).tab();
    const [clue] = other.clues;
    for (const value of [clue.value + 1, clue.value]) draftEditor.edit((draft) => putNumber(draft, clue, value));
    const restored = browserWith(JSON.parse(stringifyPack(packEditor.toBackup()))).tab();
    expect(exported(restored.packEditor.toPack())).toEqual([other, []]);
  });
});

it.each(["puzzlink", "penpa", "text", "pzprv3", "janko"])("opens what it exports as %s", (format) => {
  const chart = exampleChart("nurikabe");
  expect(openText(exportAs(packOf(chart), format).text, {}).charts.map(({ clues }) => clues)).toEqual([chart.clues]);
});

it("gives a sentence for what it cannot open, and opens the sound charts of a damaged pack", () => {
  expect(() => openText("2 . .\n. . 1", {})).toThrow(/^Line 1: The family is ambiguous/);
  expect(() => openText("", {})).toThrow("no chart");
  expect(() => openText(stringifyPack(packOf()), {})).toThrow("no chart");
  const { charts, notes } = openText(JSON.stringify(packOf({ id: "bad" }, exampleChart("pairs"))), {});
  expect([charts.length, notes]).toEqual([1, [expect.stringMatching(/^A chart was left out\. Line 1: /)]]);
});

it("keeps a pack's paths, and gives an edited chart a new one", () => {
  const given = JSON.parse(SHIPPED);
  const [first, second] = given.charts.map((chart) => ({ ...withHints(chart), pathGrader: GRADER_VERSION - 1 }));
  const edited = withoutClaims({ ...second, ...puzzleFromRows("pairs", ["1 1", ". ."]) });
  const { charts } = JSON.parse(exportAs({ ...given, promises: undefined, charts: [first, edited] }, "pack").text);
  expect(charts[0]).toEqual(first);
  expect(charts[1]).toMatchObject({ pathGrader: GRADER_VERSION, path: [{ sea: [2, 3] }] });
});
