import { createPack, describeFamily, puzzleFromRows, solvePuzzle } from "../../src/index.js";
import { Catalog } from "../../src/player/logic/catalog.js";
import { Session } from "../../src/player/logic/session.js";
import { Saves } from "../../src/player/storage/saves.js";

/** A family's worked example as a chart, with the family as its id. */
export function exampleChart(family) {
  const { rows, stages } = describeFamily(family).game.example;
  return { id: family, ...puzzleFromRows(family, rows), solution: stages.at(-1).marks };
}

/** The cells without a clue that show `mark` in the solution. */
export function cellsOf({ solution, clues }, mark) {
  const cells = solution.flatMap((line, row) => [...line].map((shown, col) => ({ row, col, mark: shown })));
  return cells.filter(
    (cell) => cell.mark === mark && !clues.some(({ row, col }) => row === cell.row && col === cell.col),
  );
}

function usedBy(items) {
  return [...items].flat().join("").length;
}

/** Like a browser's, it refuses to grow past its quota. */
function storageOver(items, quota) {
  const sizeOf = (key, text) => (text === undefined ? 0 : key.length + text.length);
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      const growth = sizeOf(key, text) - sizeOf(key, items.get(key));
      if (growth > 0 && usedBy(items) + growth > quota()) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
  };
}

/** A device with storage and a clock. Each `load` is a fresh page on it. */
export function device(stored = {}) {
  const items = new Map(Object.entries(stored));
  const self = { items, troubles: new Set(), time: 1_000_000, quota: Infinity };
  self.storage = storageOver(items, () => self.quota);
  self.fill = (room = 0) => {
    self.quota = usedBy(items) + room;
  };
  self.load = (...charts) => {
    const saves = new Saves(
      () => self.storage,
      (trouble) => self.troubles.add(trouble),
    );
    const catalog = new Catalog([createPack({ id: "pack", title: "Pack", charts })], saves);
    const entry = catalog.find("pack", charts[0].id);
    saves.recoverFinishes(catalog.entries());
    return { saves, catalog, entry, open: (chosen = entry) => new Session(chosen, saves, () => self.time) };
  };
  self.open = (chart) => self.load(chart).open();
  return self;
}

export function solve(session) {
  const { chart } = session.entry;
  const solved = { ...chart, solution: chart.solution ?? solvePuzzle(chart).solutions[0] };
  session.mark([...cellsOf(solved, "#"), ...cellsOf(solved, ".")]);
}

/** Stores a finish of a tab's chart as it is given. */
export function file({ saves, entry }, finish) {
  saves.finishes.add(entry.fingerprint, [finish]);
  saves.retry();
}

/** Other clues for each number: a strip with an island at one end. */
export function freshChart(number) {
  const puzzle = puzzleFromRows("nurikabe", [`${number + 1}${" .".repeat(number + 2)}`]);
  const solution = [`${".".repeat(number + 1)}##`];
  return { id: `sea-easy.${number}`, ...puzzle, solution, difficulty: { grade: "easy", score: 1 } };
}
