// What the bench says and shades, from a draft and what its analyst has so far.

import { findFlaws, type Puzzle } from "../../../index.js";
import { openingMarks } from "../../../page/data/marks.js";
import type { Scene } from "../../../page/ui/board.js";
import { isOnBoard } from "../../data/draft.js";
import type { Shading } from "../../logic/shading.js";
import { EMPTY_BOARD, type Report, reportOn, STANDINGS } from "../../logic/words.js";
import type { Analyst } from "./analyst.js";
import { drawable } from "./canvas.js";

export function reportOf(puzzle: Puzzle, { current, failure, isBusy }: Analyst): Report {
  const [flaw] = findFlaws(puzzle);
  if (flaw) return { tone: "bad", headline: STANDINGS.invalid, detail: flaw.message };
  if (puzzle.clues.length === 0) return EMPTY_BOARD;
  if (failure) return { tone: "bad", headline: "The analysis failed", detail: failure };
  return current ? reportOn(current, isBusy) : { tone: "plain", headline: "Thinking…", detail: "" };
}

export function sceneOf(puzzle: Puzzle, { current }: Analyst, shading: Shading | undefined): Scene {
  const conflict = current?.conflict;
  const flawed = findFlaws(puzzle).flatMap(({ cells = [] }) => cells.filter((cell) => isOnBoard(puzzle, cell)));
  return {
    marks: shading?.marks ?? openingMarks(drawable(puzzle)),
    mistakes: conflict ? [...conflict.clues, ...conflict.cells] : flawed,
    notes: { forced: shading?.forced ?? [], unproved: shading?.unproved ?? [] },
  };
}
