import { ARROW, type GraderBoard } from "../../../engines/grader/board.js";
import { groupFault } from "../../../engines/grader/group-fault.js";
import type { Fault } from "../../../engines/grader/reasoning.js";
import { capitalised, clueName, groupName, withWalls } from "../../../engines/grader/words.js";
import { cluesAt } from "./clues.js";
import { coverOf, groundsAlong, mayBeLand } from "./fits.js";
import { isIncomplete } from "./l-exit.js";
import { BAD_CLUE, BAD_SHAPE, flawOfGroup, NO_FLAW } from "./pieces.js";

export const badShape = groupFault(
  "not-an-l",
  (board, root) => board.size[root] > 3 && flawOfGroup(board, root) === BAD_SHAPE,
  (board, root) => ({
    why: `${capitalised(groupName(board, root))} branches, is thick or bends twice`,
    restsOn: board.cellsOf(root),
  }),
);

export const badClue = groupFault(
  "contradicted-clue",
  (board, root) => board.clueCount[root] > 0 && flawOfGroup(board, root) === BAD_CLUE,
  (board, root) => ({
    why: `${capitalised(groupName(board, root))} cannot become an L that agrees with its clues`,
    restsOn: board.cellsOf(root),
  }),
);

/** The cells that leave an arrow no first step, or a circle no way for one of its arms. */
function blockersOf({ state, sides, clueKind }: GraderBoard, clue: number): number[] {
  const [up, right, down, left] = sides.map((side) => clue + side);
  const choices =
    clueKind[clue] >= ARROW
      ? [[clue + sides[clueKind[clue] - ARROW]]]
      : [
          [up, down],
          [left, right],
        ];
  return choices.filter((cells) => !cells.some((cell) => mayBeLand(state[cell]))).flat();
}

export const blockedClue: Fault = {
  code: "contradicted-clue",
  find(board, anchors) {
    const { arrows, circles } = cluesAt(board);
    anchors.push(...[...arrows, ...circles].filter((clue) => blockersOf(board, clue).length > 0));
  },
  explain: (board, clue) => ({
    why: `${capitalised(clueName(board, clue))} has no way for an arm to go`,
    restsOn: [clue, ...blockersOf(board, clue)],
  }),
};

export const shutIn = groupFault(
  "walled-in",
  (board, root) => board.exitCount[root] === 0 && isIncomplete(board, root) && flawOfGroup(board, root) === NO_FLAW,
  (board, root) => ({
    why: `${capitalised(groupName(board, root))} is walled in before its L is whole`,
    restsOn: withWalls(board, board.cellsOf(root)),
    culprits: board.cellsOf(root),
  }),
);

export const noRoomForL = groupFault(
  "no-l-fits",
  (board, root) => board.exitCount[root] > 0 && !coverOf(board)[root],
  (board, root) => ({
    why: `No L fits ${groupName(board, root)}`,
    restsOn: groundsAlong(board, board.cellsOf(root)),
  }),
);
