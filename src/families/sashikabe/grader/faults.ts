import { ARROW, type GraderBoard } from "../../../engines/grader/board.js";
import { groupFault } from "../../../engines/grader/faults.js";
import { type Group, groupAt } from "../../../engines/grader/groups.js";
import type { Fault, Reason } from "../../../engines/grader/reasoning.js";
import { unstoppablePool } from "../../../engines/grader/sea/faults.js";
import { withWalls } from "../../../engines/grader/surroundings.js";
import { cluesAt } from "./clues.js";
import { groundsAlong, isCovered, mayBeLand } from "./fits.js";
import { describeLs } from "./ls.js";
import { BAD_CLUE, BAD_SHAPE, flawOfGroup, isIncomplete, NO_FLAW } from "./pieces.js";

function describeGroup(board: GraderBoard, root: number): Reason<{ group: Group }> {
  return { claim: { group: groupAt(board, root) }, restsOn: board.cellsOf(root) };
}

export const badShape = groupFault(
  "not-an-l",
  (board, root) => board.size[root] > 3 && flawOfGroup(board, root) === BAD_SHAPE,
  {
    explain: describeGroup,
    word: ({ group }, say) => ({ key: "fault.not-an-l", args: say.group("island", group) }),
  },
);

export const badClue = groupFault(
  "contradicted-clue",
  (board, root) => board.clueCount[root] > 0 && flawOfGroup(board, root) === BAD_CLUE,
  {
    explain: describeGroup,
    word: ({ group }, say) => ({ key: "fault.contradicted-clue", args: say.group("island", group) }),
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
  word: ({ clue }, say) => ({ key: "fault.blocked-clue", args: say.clue("island", clue) }),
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
    word: ({ group }, say) => ({ key: "fault.walled-in", args: say.group("island", group) }),
  },
);

export const noRoomForL = groupFault(
  "no-l-fits",
  (board, root) => board.exitCount[root] > 0 && !isCovered(board, root),
  {
    explain: (board, root) => ({ ...describeLs(board, root), culprits: board.cellsOf(root) }),
    word: ({ group }, say) => ({ key: "fault.no-l-fits", args: say.group("island", group) }),
  },
);

export const uncoveredPool = unstoppablePool(isCovered, groundsAlong);
