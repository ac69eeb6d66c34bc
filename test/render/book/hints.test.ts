import { expect, test } from "vitest";
import { studyChart } from "../../../src/chart/study.js";
import { de } from "../../../src/messages/de/index.js";
import { en } from "../../../src/messages/en/index.js";
import { cellName } from "../../../src/model/grid.js";
import { loadShippedLibrary } from "../../../src/node/library.js";
import { layOutBook } from "../../../src/render/book/book.js";
import { hintsFor } from "../../../src/render/book/hints.js";
import { letteringOf } from "../../../src/render/print.js";
import { textsIn } from "../../../src/render/scene.js";
import { chart, fonts, layOut, lettering } from "./support.js";

const { say } = lettering;
const charts = loadShippedLibrary()
  .slice(0, 3)
  .flatMap((pack) => [pack.charts[0], pack.charts.findLast(({ width }) => width <= 10)]);
const studies = charts.map((chart) => studyChart({ chart, view: "steps", grade: true, timeoutSeconds: Infinity }));
const textsOf = ({ pages }) => pages.flatMap(({ shapes }) => textsIn(shapes));

test("no hint names a cell that its step settles, or shows more than a quarter of the board", () => {
  for (const study of studies) {
    const { width, height } = study.chart;
    for (const step of study.steps.filter(({ whatIf }) => !whatIf)) {
      const [{ where, patch }] = hintsFor({ ...study, steps: [step] }, 1, say);
      if (patch) expect(4 * patch.width * patch.height).toBeLessThanOrEqual(width * height);
      else expect(step.cells.filter((cell) => where.endsWith(` ${cellName(cell)}.`))).toEqual([]);
    }
  }
});

test("a cut-out is for a pattern of marks, and shows the board before its step", () => {
  const sea = (row, col) => ({ row, col, state: "sea" });
  const walls = [sea(4, 5), sea(5, 4), sea(5, 6), sea(6, 5)];
  const hintOn = (restsOn) => {
    const step = { technique: "walled-cell", cells: [sea(5, 5)], restsOn, message: { args: {} } };
    return hintsFor({ ...chart(10).study, steps: [{ technique: "routine", cells: walls }, step, step] }, 9, say);
  };
  const [{ cutOut }, ...repeats] = hintOn(walls);
  expect([cutOut.marks[5], cutOut.detail.width, cutOut.framed, repeats]).toEqual(["????#?#???", 4, undefined, []]);
  expect(hintOn([])).toEqual([expect.objectContaining({ where: "Look at the cells from r5c5 to r8c8." })]);
  expect(hintOn([])[0].cutOut).toBeUndefined();
});

test("each technique of the book stands once, under the number by which hints name it", () => {
  const texts = textsOf(
    layOut(
      studies.map((study) => ({ study })),
      { hints: 99, paper: "letter" },
    ),
  );
  const start = texts.findLastIndex(({ text, display }) => display && text === "Techniques");
  const listed = texts.slice(start).flatMap(({ text, display }) => (display && /^\d+\. /.test(text) ? text : []));
  const used = studies.flatMap(({ chart, steps }) =>
    steps.map(({ technique }) => say(`${chart.family}.name.${technique}`)),
  );
  expect(listed.map((text) => text.replace(/^\d+\. /, "")).sort()).toEqual([...new Set(used)].sort());
  const ideas = [
    ...texts
      .map(({ text }) => text)
      .join(" ")
      .matchAll(/Idea (\d+): (.{10})/g),
  ];
  expect(ideas.length).toBeGreaterThan(studies.length);
  for (const [, number, name] of ideas) expect(listed[number - 1]).toContain(`${number}. ${name.split(".")[0]}`);
});

test("a German book has no line of the English one", () => {
  const linesIn = (messages) => {
    const book = { title: "X", bound: true, hints: 2, chapters: "grade", introduction: "X" };
    const print = layOutBook(
      studies.map((study) => ({ study })),
      book,
      letteringOf(messages, fonts.measure),
    );
    return textsOf(print).flatMap(({ text }) => (/[a-z]{3}/.test(text.replace(/\w+kabe/g, "")) ? text : []));
  };
  const english = new Set(linesIn(en));
  const theirOwn = charts.flatMap(({ title }) => title ?? []);
  expect(linesIn(de).filter((text) => english.has(text) && !theirOwn.includes(text))).toEqual([]);
});
