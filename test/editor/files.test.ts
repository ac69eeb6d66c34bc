import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { eraseClue } from "../../src/editor/logic/edits.js";
import { exportAs, openText } from "../../src/editor/logic/files.js";
import { completeChart, stringifyPack } from "../../src/index.js";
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
