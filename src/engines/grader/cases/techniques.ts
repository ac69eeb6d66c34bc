// The arguments by cases. They differ in what they split on, and in what a case may turn to next. `tree.ts` says why all are sound.

import { OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { unfinishedLand } from "../groups.js";
import {
  CASES_EFFORT,
  type FamilyBoard,
  type FindingSink,
  HARDEST_EFFORT,
  MOST_CASES,
  type Technique,
} from "../reasoning.js";
import { isLandless, landlessSquares } from "../squares.js";
import { isSpent } from "../trials/budget.js";
import { type Means, type Proof, prove } from "./proof.js";
import { explainProof, nameTopic, type Topic } from "./telling.js";
import { CaseTree, type Kind, type Subject } from "./tree.js";

const KINDS: readonly Kind[] = ["land", "sea", "square", "cell"];

/** An anchor is a subject, as `4 * at` and the index of its kind. */
function subjectOf(anchor: number): Subject {
  return { kind: KINDS[anchor & 3], at: anchor >> 2 };
}

let latest: { board: FamilyBoard; version: number; tree: CaseTree } | undefined;

/** The techniques share it, so that no branch is tried twice. A tree reads its board, so a copy has its own. */
function treeOf(board: FamilyBoard): CaseTree {
  const { version } = board;
  if (latest?.board !== board || latest.version !== version) latest = { board, version, tree: new CaseTree(board) };
  return latest.tree;
}

function proofAt(board: FamilyBoard, anchor: number, means: Means): Proof | undefined {
  const tree = treeOf(board);
  const split = tree.rootSplit(anchor, subjectOf(anchor));
  return split && prove(tree, split, means);
}

function isStillOpen(board: FamilyBoard, { kind, at }: Subject): boolean {
  return kind === "square" ? isLandless(board, at) : kind !== "cell" || board.state[at] === OPEN;
}

/** Gives the anchors of some subjects. */
type Subjects = (board: FamilyBoard) => number[];

function anchorsIn(kind: Kind, list: ArrayLike<number>, count: number, qualifies: (at: number) => boolean): number[] {
  const anchors: number[] = [];
  for (let index = 0; index < count; index++)
    if (qualifies(list[index])) anchors.push(4 * list[index] + KINDS.indexOf(kind));
  return anchors;
}

export function landThat(qualifies: (board: FamilyBoard, root: number) => boolean): Subjects {
  return (board) => {
    const roots = unfinishedLand(board);
    return anchorsIn("land", roots, roots.length, (root) => qualifies(board, root));
  };
}

const clued = landThat((board, root) => board.clueCount[root] > 0);
const strays = landThat((board, root) => board.clueCount[root] === 0);
const seas: Subjects = ({ roots, rootCount, state }) =>
  anchorsIn("sea", roots, rootCount, (root) => state[root] === SEA_CELL);
const exits: Subjects = ({ open, openCount, landSides }) =>
  anchorsIn("cell", open, openCount, (cell) => landSides[cell] > 0);
const nooks: Subjects = ({ open, openCount, landSides, seaSides }) =>
  anchorsIn("cell", open, openCount, (cell) => landSides[cell] === 0 && seaSides[cell] > 1);
const squares: Subjects = (board) => {
  const corners = landlessSquares(board);
  return anchorsIn("square", corners, corners.length, () => true);
};

export function byCases(
  id: string,
  subjects: readonly Subjects[],
  { turns = 0, kinds = KINDS, most = MOST_CASES }: Partial<Means> = {},
): Technique<Topic> {
  const means = { turns, kinds, most };
  const findAt = (board: FamilyBoard, findings: FindingSink, anchor: number): void => {
    const proof = isStillOpen(board, subjectOf(anchor)) ? proofAt(board, anchor, means) : undefined;
    for (const mark of proof?.marks ?? []) findings.add(mark >> 2, mark & 3, anchor);
  };
  return {
    id,
    tier: "hard",
    effort: turns > 0 ? HARDEST_EFFORT : CASES_EFFORT,
    triesMarks: true,
    find(board, findings, context) {
      if (context && isSpent(board, context)) return;
      // For cases on one thing, the solver costs more than it spares.
      if (turns > 0 || !context?.mustSolve?.()) treeOf(board).learn(context?.solution());
      for (const anchorsOf of subjects) for (const anchor of anchorsOf(board)) findAt(board, findings, anchor);
    },
    findAt,
    explain(board, anchor) {
      const proof = proofAt(board, anchor, means);
      if (!proof) throw new Error("An argument by cases no longer holds.");
      return explainProof(board, treeOf(board), subjectOf(anchor), proof);
    },
    word: (topic, say) => ({ key: `cases.${topic.kind}`, args: nameTopic(topic, say) }),
  };
}

const takers = [clued, strays, squares];

/** Those that follow one thing, easiest first. */
export const ONE_SUBJECT: readonly Technique[] = [
  byCases("wrong-turn", [exits], { most: 1 }),
  byCases("next-cells", [clued]),
  byCases("who-takes-it", [strays]),
  byCases("who-stops-the-pool", [squares]),
  byCases("sea-route", [seas]),
  byCases("no-taker", [exits, nooks]),
];

/** Those that go on to something that the first thing crowds, easiest first. */
export const SEVERAL_SUBJECTS: readonly Technique[] = [
  byCases("two-islands", takers, { turns: 1, kinds: ["land"] }),
  byCases("island-and-sea", [...takers, seas], { turns: 1, kinds: ["land", "sea"] }),
  byCases("island-and-pool", [...takers, seas], { turns: 1 }),
  byCases("knock-on", takers, { turns: 2, most: 8 }),
];
