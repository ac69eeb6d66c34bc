import { expect, test } from "vitest";
import { plainContext } from "../../../src/chart/trial-context.js";
import { GraderBoard } from "../../../src/engines/grader/board.js";
import { firstFault } from "../../../src/engines/grader/faults.js";
import { Findings } from "../../../src/engines/grader/findings.js";
import { shortWhatIf } from "../../../src/engines/grader/trials/what-ifs.js";
import { openFamilyOf } from "../../../src/families/registry.js";
import { drawEnding } from "../../../src/model/grid.js";
import { Random } from "../../../src/model/random.js";
import { agrees, revealed } from "../../engines/grader/positions.js";
import { byTier } from "../../support/tier.js";
import { endingsOf, randomDraft } from "./oracle.js";

const RUNS = byTier(120, 300) * Number(process.env.SKERRY_RUNS ?? 1);
const SIZES = [{ width: 4, height: 3 }, ...byTier([], [{ width: 3, height: 4 }])];

// An open Sashikabe is reasoned about as any other.
test.each(["nurikabe", "pairs"])(
  "the reasoning for open %s is sound, and is put to the test",
  { timeout: 600_000 },
  (family) => {
    const { reasoning } = openFamilyOf(family);
    const techniques = [...reasoning.techniques, shortWhatIf];
    const [random, findings, fired] = [new Random("open", family), new Findings(), new Set()];
    for (let run = 0; run < RUNS; run++) {
      const puzzle = randomDraft(random, family, random.pick(SIZES));
      const endings = endingsOf(puzzle, true);
      const isClue = (row, col) => puzzle.clues.some((clue) => clue.row === row && clue.col === col);
      const full = drawEnding(puzzle, (row, col) => isClue(row, col) || random.chance(0.4));
      expect(!firstFault(new GraderBoard(puzzle, reasoning, full))).toBe(
        endings.some((ending) => agrees(full, ending)),
      );
      for (const share of endings.length > 0 ? [0, 0.2, 0.4, 0.7] : []) {
        const marks = revealed(random, random.pick(endings), share);
        const possible = endings.filter((ending) => agrees(marks, ending));
        const board = new GraderBoard(puzzle, reasoning, marks);
        expect(firstFault(board)?.fault.code).toBeUndefined();
        for (const technique of techniques) {
          findings.clear();
          findings.collect(technique, board, plainContext());
          const isWrong = ({ cell, state }) => possible.some((ending) => board.stateIn(ending, cell) !== state);
          if (findings.clash || findings.list().some(isWrong))
            expect.fail(`${technique.id}: ${JSON.stringify([puzzle, marks])}`);
          if (findings.count > 0) fired.add(technique);
        }
      }
    }
    expect(techniques.filter((technique) => !fired.has(technique)).map(({ id }) => id)).toEqual([]);
  },
);
