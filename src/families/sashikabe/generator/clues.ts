import type { Sketch } from "../../../engines/generator/sketch.js";
import { cellsOf, type SurveyedIsland } from "../../../engines/generator/survey.js";
import type { Random } from "../../../model/random.js";
import { cluesFor, kindOf } from "./fit.js";

/** The cells of an L that the generator may put a clue on or take one from. */
function openCells(island: SurveyedIsland, sketch: Sketch): number[] {
  const { frame, sites } = sketch;
  return cellsOf(island).filter(
    (cell) => !frame.given[cell] && (frame.sited ? sites[cell] : cluesFor(sketch, cell, island.size).length > 0),
  );
}

function writeClue(island: SurveyedIsland, sketch: Sketch, cell: number, random: Random): void {
  sketch.clues[cell] = random.pick(cluesFor(sketch, cell, island.size));
}

export function dress(island: SurveyedIsland, sketch: Sketch, random: Random): void {
  const { clues, frame } = sketch;
  let lost = 0;
  for (const cell of cellsOf(island)) {
    const old = clues[cell];
    if (!old || frame.given[cell]) continue;
    clues[cell] = cluesFor(sketch, cell, island.size).find((clue) => kindOf(clue) === kindOf(old));
    if (!clues[cell]) lost++;
  }
  const open = openCells(island, sketch);
  const blank = random.shuffle(open.filter((cell) => !clues[cell]));
  const isBare = blank.length === open.length && (frame.options.unmarked === "forbidden" || random.chance(0.9));
  const wanted = frame.sited ? blank.length : Math.max(lost, isBare ? 1 : 0);
  for (const cell of blank.slice(0, wanted)) writeClue(island, sketch, cell, random);
}

/** Adds, moves, rewrites or removes one clue. */
export function varyClues(island: SurveyedIsland, sketch: Sketch, focus: number, random: Random): void {
  const { clues, frame } = sketch;
  const open = openCells(island, sketch);
  if (open.length === 0) return;
  const cell = open.includes(focus) && random.chance(0.7) ? focus : random.pick(open);
  const others = open.filter((other) => other !== cell && clues[other]);
  const old = clues[cell];
  if (!old) {
    writeClue(island, sketch, cell, random);
    if (others.length > 0 && random.chance(0.4)) clues[random.pick(others)] = undefined;
    return;
  }
  const rewritten = cluesFor(sketch, cell, island.size).find((clue) => kindOf(clue) !== kindOf(old));
  const mayGo = !frame.sited && (others.length > 0 || frame.options.unmarked !== "forbidden");
  if (rewritten && (!mayGo || random.chance(0.6))) clues[cell] = rewritten;
  else if (mayGo) clues[cell] = undefined;
}
