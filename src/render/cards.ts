import type { Inspection } from "../chart/inspect/inspection.js";
import { beyondReach } from "../chart/inspect/inspection.js";
import { TOO_LARGE } from "../chart/size-limit.js";
import type { Study } from "../chart/study.js";
import { familyOf } from "../families/registry.js";
import type { Puzzle } from "../model/chart.js";
import { differingCells, sizeName } from "../model/grid.js";
import type { BoardPicture } from "./board.js";

/** A board with the words that go round it. */
export interface Card {
  readonly heading?: string;
  readonly note?: string;
  readonly board: BoardPicture;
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
export function factsOf(study: Study): string {
  const { id, family, author } = study.chart;
  const kind = `${familyOf(family).name} ${sizeName(study.chart)}`;
  return joinFacts([nameOf(study) === id ? undefined : id, kind, study.grade, author && `by ${author}`]);
}

export function solutionCards({ chart: puzzle, status, endings, inspection, warning }: Study): Card[] {
  if (inspection) return [forcedCard(puzzle, inspection)];
  if (endings.length === 0) {
    const unsolved = warning === TOO_LARGE ? "Too large to solve" : "Not solved in time";
    return [{ note: status === "none" ? "No solution" : unsolved, board: { puzzle } }];
  }
  if (endings.length === 1) return [{ board: { puzzle, marks: endings[0] } }];
  const framed = differingCells(endings[0], endings[1]);
  return endings.map((marks, index) => ({
    note: `Ending ${"AB"[index]}: the framed cells differ`,
    board: { puzzle, marks, framed },
  }));
}

function forcedCard(puzzle: Puzzle, { forced, deduced, deducedIsExact, unproved, conflict }: Inspection): Card {
  if (!forced) {
    const framed = conflict?.kind === "clash" ? conflict.clues : [];
    return {
      note: framed.length > 0 ? "No solution: the framed clues clash" : "No solution",
      board: { puzzle, framed },
    };
  }
  const framed = beyondReach(forced, deduced);
  const key = [
    "Shaded cells and dots are forced.",
    framed.length > 0 && `Frames: ${deducedIsExact ? "no technique finds these" : "not deduced in time"}.`,
    unproved.length > 0 && "Corner flags: not proved open or forced in time.",
  ];
  const board = { puzzle, marks: forced, dots: true, framed, flagged: unproved };
  return { note: "Forced cells", board, caption: key.filter(Boolean).join(" ") };
}
