import type { Inspection } from "../chart/inspect/inspection.js";
import { beyondReach } from "../chart/inspect/inspection.js";
import { TOO_LARGE } from "../chart/size-limit.js";
import type { Study } from "../chart/study.js";
import type { Puzzle } from "../model/chart.js";
import { differingCells, sizeName } from "../model/grid.js";
import type { BoardPicture } from "./board.js";
import type { Say } from "./print.js";

/** A board with the words that go round it. */
export interface Card {
  readonly heading?: string;
  readonly note?: string;
  readonly board: BoardPicture;
  /** A board that this one is a closer look at. Their cells are drawn at one size. */
  readonly partOf?: BoardPicture;
  /** Several lines are set as a list. */
  readonly caption?: string;
}

export function joinFacts(facts: readonly (string | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}

export function nameOf({ chart }: Study): string {
  return chart.title?.trim() || chart.id;
}

/** What a title leaves unsaid. The id is left out where it already serves as the name. */
export function factsOf(study: Study, say: Say): string {
  const { id, family, author } = study.chart;
  const kind = `${say(`${family}.title`)} ${sizeName(study.chart)}`;
  return joinFacts([
    nameOf(study) === id ? undefined : id,
    kind,
    study.grade && say("print.grade", { grade: study.grade }),
    author && say("print.by", { author }),
  ]);
}

export function solutionCards({ chart: puzzle, status, endings, inspection, warning }: Study, say: Say): Card[] {
  if (inspection) return [forcedCard(puzzle, inspection, say)];
  if (endings.length === 0) {
    const unsolved = warning === TOO_LARGE ? "print.too-large" : "print.out-of-time";
    return [{ note: say(status === "none" ? "print.no-solution" : unsolved, { clashing: 0 }), board: { puzzle } }];
  }
  if (endings.length === 1) return [{ board: { puzzle, marks: endings[0] } }];
  const framed = differingCells(endings[0], endings[1]);
  return endings.map((marks, index) => ({
    note: say("print.ending", { letter: "AB"[index] }),
    board: { puzzle, marks, framed },
  }));
}

function forcedCard(
  puzzle: Puzzle,
  { forced, deduced, deducedIsExact, unproved, conflict }: Inspection,
  say: Say,
): Card {
  if (!forced) {
    const framed = conflict?.kind === "clash" ? conflict.clues : [];
    return { note: say("print.no-solution", { clashing: framed.length }), board: { puzzle, framed } };
  }
  const framed = beyondReach(forced, deduced);
  const key = [
    say("print.forced.key"),
    framed.length > 0 && say(deducedIsExact ? "print.forced.beyond" : "print.forced.late"),
    unproved.length > 0 && say("print.forced.unproved"),
  ];
  const board = { puzzle, marks: forced, dots: true, framed, flagged: unproved };
  return { note: say("print.forced"), board, caption: key.filter(Boolean).join(" ") };
}
