import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { type Chain, chainIn } from "../chain.js";
import { firstFault } from "../faults.js";
import { cellsOf, copyOf, findAgain, type Move, make, movesOf } from "../moves.js";
import type { FamilyBoard, Technique } from "../reasoning.js";
import type { Conclusion, Wording } from "../words.js";
import { type Reach, Trial } from "./trial.js";

/** What a what-if claims: that an assumption starts a chain. */
export interface Supposition extends Chain {
  readonly assumption: Conclusion;
}

export function isSupposition(claim: unknown): claim is Supposition {
  return claim instanceof Object && "assumption" in claim;
}

function oppositeOf({ land, sea }: Conclusion): Conclusion {
  return { land: sea, sea: land };
}

function supposing(board: FamilyBoard, assumption: Conclusion): FamilyBoard {
  const copy = copyOf(board);
  make(copy, [assumption]);
  return copy;
}

function consequencesOn(board: FamilyBoard, deep: boolean): Move[] {
  const moves: Move[] = [];
  for (const technique of board.reasoning.techniques) {
    if (technique.tier === "hard" && (!deep || moves.length > 0)) break;
    moves.push(...movesOf(board, technique));
  }
  return moves;
}

/** Goes as a trial does, but a move at a time. Gives the moves if they end in a broken rule. */
function follow(board: FamilyBoard, deep: boolean): Move[] | undefined {
  const made: Move[] = [];
  if (firstFault(board)) return made;
  for (let round = consequencesOn(board, deep); round.length > 0; round = consequencesOn(board, deep)) {
    for (const planned of round) {
      const move = findAgain(board, planned);
      if (!move) continue;
      made.push(move);
      make(board, [move]);
      if (firstFault(board)) return made;
    }
  }
  return undefined;
}

function word({ assumption, links, end }: Supposition, say: Wording): string {
  const told = links.map((link) => {
    const { name } = link.technique;
    return `${say.conclusion(link)} (${name[0].toLowerCase()}${name.slice(1)})`;
  });
  const then = links.length === 0 ? "then" : `then ${told.join("; ")}. But then`;
  return `suppose ${say.conclusion(assumption)}. ${then} ${end.fault.word(end.claim, say)}. That cannot be`;
}

/** How a what-if is told. */
export function toldAsChain({ limit, deep }: Reach): Pick<Technique<Supposition>, "explain" | "word" | "stillShows"> {
  return {
    stillShows(board, settled) {
      const [cell] = cellsOf(settled);
      const trial = new Trial(cell, settled.sea.length > 0 ? LAND_CELL : SEA_CELL);
      return trial.finish(board, { limit, deep }) && follow(supposing(board, oppositeOf(settled)), deep) !== undefined;
    },
    explain(board, _anchor, settled) {
      const assumption = oppositeOf(settled);
      const start = supposing(board, assumption);
      const { links, end } = chainIn(start, follow(copyOf(start), deep) ?? []);
      const known = links.flatMap(({ restsOn }) => restsOn).filter((cell) => board.state[cell] !== OPEN);
      return { claim: { assumption, links, end }, restsOn: [...links.flatMap(cellsOf), ...known, ...end.restsOn] };
    },
    word,
  };
}
