import variant from "@jitl/quickjs-wasmfile-release-sync";
import { build } from "esbuild";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { expect, it, onTestFinished } from "vitest";
import VECTORS from "../../conformance.json";
import { bundleForEngines, ROOT } from "../../scripts/bundle.js";
import * as game from "../../src/embed/game.js";
import { ja } from "../../src/messages/ja/index.js";

/** Calls each of the script's functions. It is run here and in QuickJS, so it uses nothing but its arguments. */
function useAll(Skerry, { charts, hints, boards, endings }, messages) {
  const options = { messages: Skerry.validateMessages(messages), timeoutSeconds: 100 };
  const hinted = hints
    .filter((_, index) => index % 4 === 0)
    .map(({ chart: id, marks }) => {
      const chart = charts.find((each) => each.id === id);
      const stored = Skerry.hintFromPath(chart, marks, options);
      return [
        stored && Skerry.hintStages(chart.family, stored),
        Skerry.hint({ ...chart, solution: undefined }, marks, options),
      ];
    });
  return {
    hinted,
    boards: boards.map(({ puzzle, marks }) => [Skerry.findMistakes(puzzle, marks), Skerry.isSolved(puzzle, marks)]),
    endings: endings.map(({ puzzle, ending }) => Skerry.checkEnding(puzzle, ending)),
    charts: charts.map((chart) =>
      Skerry.fingerprintOf(Skerry.puzzleFromRows(chart.family, Skerry.puzzleToRows(chart))),
    ),
    steps: Skerry.explainPuzzle(charts[0], options),
    words: [Skerry.listTechniques("pairs", options), Skerry.describeFamily("pairs", options)],
    counted: Skerry.formatMessage({ key: "n", args: { n: 3 } }, { language: "en", n: "{n, plural, other {# cells}}" }),
    today: Skerry.chartForDate({ charts: [{ id: "day", date: "2027-01-04" }] }, "2027-01-04"),
  };
}

it("gives the library's results in QuickJS, which has no Intl", async () => {
  const engine = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
  onTestFinished(() => engine.dispose());
  const run = (code) => engine.unwrapResult(engine.evalCode(code)).consume(engine.dump);
  run(await bundleForEngines());
  expect(run("[typeof Intl, typeof process, typeof window, Object.keys(Skerry).sort()]")).toEqual([
    ...Array(3).fill("undefined"),
    Object.keys(game).sort(),
  ]);
  const there = run(`JSON.stringify((${useAll})(Skerry, ${JSON.stringify(VECTORS)}, ${JSON.stringify(ja)}))`);
  expect(JSON.parse(there)).toEqual(JSON.parse(JSON.stringify(useAll(game, VECTORS, ja))));
});

it("bundles no language but English with the library", async () => {
  const options = { absWorkingDir: ROOT, entryPoints: ["src/index.ts"], bundle: true, write: false, metafile: true };
  const files = Object.keys((await build(options)).metafile.inputs);
  expect(new Set(files.flatMap((file) => /^src\/messages\/(\w+)\//.exec(file)?.[1] ?? []))).toEqual(new Set(["en"]));
});
