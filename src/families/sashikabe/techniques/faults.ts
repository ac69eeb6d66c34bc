import { groupFault } from "../../../deduce/group-fault.js";
import { capitalised, groupName, withWalls } from "../../../deduce/words.js";
import { coverOf, groundsAlong } from "./fits.js";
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
