import { generateSlot } from "../../src/chart/generate.js";
import { solveIndependently } from "../../src/chart/solve-independently.js";
import type { FamilyId } from "../../src/model/chart.js";
import { loadShippedLibrary } from "../../src/node/library.js";
import { makeCase } from "../differential/cases.js";
import type { CorpusChart, CorpusFile } from "../support/corpus.js";

const SEED = "stand-in";
const GENERATED = 30;
const DRAFTS = 300;
/** Small enough for the second solver to decide them all. */
const DRAFT_SIDE = 7;

/** What takes the place of a corpus file. `sample` thins out a list, before any work is spent on it. */
export function standInsFor(file: CorpusFile, sample: <T>(items: readonly T[]) => T[]): CorpusChart[] {
  const slots = (length: number): number[] => sample(Array.from({ length }, (_, slot) => slot));
  if (file === "drafts") return slots(DRAFTS).map(draft);
  return [...sample(shipped(file)), ...slots(GENERATED).flatMap((slot) => generated(file, slot))];
}

function shipped(family: FamilyId): CorpusChart[] {
  return loadShippedLibrary()
    .flatMap(({ charts }) => charts)
    .filter((chart) => chart.family === family)
    .map((chart) => ({ id: chart.id, puzzle: chart, status: "unique", solution: chart.solution }));
}

function generated(family: FamilyId, slot: number): CorpusChart[] {
  const made = generateSlot({ family, width: 10, height: 10 }, SEED, slot);
  return made.ok ? [{ id: `${family}-${slot}`, puzzle: made.puzzle, status: "unique", solution: made.solution }] : [];
}

/** Unique, ambiguous or unsolvable, as the second solver finds it. */
function draft(slot: number): CorpusChart {
  const { puzzle } = makeCase({ seed: SEED, maxSide: DRAFT_SIDE }, slot);
  const { status, solutions } = solveIndependently(puzzle, { timeoutSeconds: Infinity });
  return { id: `draft-${slot}`, puzzle, status: status as CorpusChart["status"], solution: solutions[0] };
}
