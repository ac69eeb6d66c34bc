import { ARROW, type GraderBoard } from "../../../engines/grader/board.js";
import type { Group } from "../../../engines/grader/group.js";
import { groupAt } from "../../../engines/grader/group.js";
import { groupFault } from "../../../engines/grader/group-fault.js";
import type { Fault, Reason } from "../../../engines/grader/reasoning.js";
import { withWalls } from "../../../engines/grader/surroundings.js";
import { cluesAt } from "./clues.js";
import { describeLs } from "./describe.js";
import { isCovered, mayBeLand } from "./fits.js";
import { isIncomplete } from "./l-exit.js";
import { BAD_CLUE, BAD_SHAPE, flawOfGroup, NO_FLAW } from "./pieces.js";

function describeGroup(board: GraderBoard, root: number): Reason<{ group: Group }> {
  return { claim: { group: groupAt(board, root) }, restsOn: board.cellsOf(root) };
}

export const badShape = groupFault(
  "not-an-l",
  (board, root) => board.size[root] > 3 && flawOfGroup(board, root) === BAD_SHAPE,
  {
    explain: describeGroup,
    word: ({ group }, say) => `${say.group(group)} branches, is thick or bends twice`,
  },
);

export const badClue = groupFault(
  "contradicted-clue",
  (board, root) => board.clueCount[root] > 0 && flawOfGroup(board, root) === BAD_CLUE,
  {
    explain: describeGroup,
    word: ({ group }, say) => `${say.group(group)} cannot become an L that agrees with its clues`,
  },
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

export const blockedClue: Fault<{ clue: number }> = {
  code: "contradicted-clue",
  find(board, anchors) {
    const { arrows, circles } = cluesAt(board);
    anchors.push(...[...arrows, ...circles].filter((clue) => blockersOf(board, clue).length > 0));
  },
  explain: (board, clue) => ({ claim: { clue }, restsOn: [clue, ...blockersOf(board, clue)] }),
  word: ({ clue }, say) => `${say.clue(clue)} has no way for an arm to go`,
};

export const shutIn = groupFault(
  "walled-in",
  (board, root) => board.exitCount[root] === 0 && isIncomplete(board, root) && flawOfGroup(board, root) === NO_FLAW,
  {
    explain: (board, root) => ({
      claim: { group: groupAt(board, root) },
      restsOn: withWalls(board, board.cellsOf(root)),
      culprits: board.cellsOf(root),
    }),
    word: ({ group }, say) => `${say.group(group)} is shut in before its L is whole`,
  },
);

export const noRoomForL = groupFault(
  "no-l-fits",
  (board, root) => board.exitCount[root] > 0 && !isCovered(board, root),
  {
    explain: describeLs,
    word: ({ group }, say) => `no L fits ${say.group(group)}`,
  },
);
