import type { Puzzle } from "../../src/model/chart.js";
import { type Answer, type CorpusChart, faultIn, isDecided } from "../support/corpus.js";

/** How our answer differs from another solver's, if it does. Where both find several solutions, they may be other ones. */
export function findDisagreement(id: string, puzzle: Puzzle, ours: Answer, theirs: Answer): string | undefined {
  const status = (isDecided(theirs) ? theirs.status : ours.status) as CorpusChart["status"];
  const expected = { id, puzzle, status, solution: theirs.solutions?.[0] };
  return faultIn(ours, expected) ?? faultIn(theirs, { ...expected, id: `${id}, by the other solver` });
}
