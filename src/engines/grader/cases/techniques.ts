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
import { payForShortScan } from "../trials/budget.js";
import { type Means, type Proof, prove } from "./proof.js";
import { explainProof, nameTopic, type Topic } from "./telling.js";
import { type Kind, type Split, type Subject, splitOn } from "./tree.js";

const KINDS: readonly Kind[] = ["land", "sea", "square", "cell"];

function anchorOf({ kind, at }: Subject): number {
  return 4 * at + KINDS.indexOf(kind);
}

function subjectOf(anchor: number): Subject {
  return { kind: KINDS[anchor & 3], at: anchor >> 2 };
}

let latest: { board: FamilyBoard; version: number; splits: Map<number, Split | undefined> } | undefined;

/** By anchor. The techniques share them, so that no branch is tried twice. Branches read their board, so a copy has its own. */
function splitsOf(board: FamilyBoard): Map<number, Split | undefined> {
  const { version } = board;
  if (latest?.board !== board || latest.version !== version) latest = { board, version, splits: new Map() };
  return latest.splits;
}

function proofAt(board: FamilyBoard, anchor: number, means: Means): Proof | undefined {
  const splits = splitsOf(board);
  if (!splits.has(anchor)) splits.set(anchor, splitOn(board, subjectOf(anchor)));
  const split = splits.get(anchor);
  return split && prove(split, means);
}

function isStillOpen(board: FamilyBoard, { kind, at }: Subject): boolean {
  return kind === "square" ? isLandless(board, at) : kind !== "cell" || board.state[at] === OPEN;
}

export type SubjectsOf = (board: FamilyBoard) => Subject[];

export function landThat(qualifies: (board: FamilyBoard, root: number) => boolean): SubjectsOf {
  return (board) => unfinishedLand(board).flatMap((at) => (qualifies(board, at) ? [{ kind: "land", at }] : []));
}

const clued = landThat((board, root) => board.clueCount[root] > 0);
const strays = landThat((board, root) => board.clueCount[root] === 0);
const squares: SubjectsOf = (board) => landlessSquares(board).map((at) => ({ kind: "square", at }));
const seas: SubjectsOf = ({ roots, rootCount, state }) =>
  Array.from(roots.subarray(0, rootCount)).flatMap((at) => (state[at] === SEA_CELL ? [{ kind: "sea", at }] : []));

function cellsThat(qualifies: (board: FamilyBoard, cell: number) => boolean): SubjectsOf {
  return (board) =>
    Array.from(board.open.subarray(0, board.openCount)).flatMap((at) =>
      qualifies(board, at) ? [{ kind: "cell", at }] : [],
    );
}

const exits = cellsThat(({ landSides }, cell) => landSides[cell] > 0);
const shores = cellsThat(({ landSides, seaSides }, cell) => landSides[cell] === 0 && seaSides[cell] > 1);

export function byCases(
  id: string,
  subjects: readonly SubjectsOf[],
  { seconds = [], most = MOST_CASES }: Partial<Means> = {},
): Technique<Topic> {
  const means = { seconds, most };
  const findAt = (board: FamilyBoard, findings: FindingSink, anchor: number): void => {
    const proof = isStillOpen(board, subjectOf(anchor)) ? proofAt(board, anchor, means) : undefined;
    for (const mark of proof?.marks ?? []) findings.add(mark >> 2, mark & 3, anchor);
  };
  return {
    id,
    tier: "hard",
    effort: seconds.length > 0 ? HARDEST_EFFORT : CASES_EFFORT,
    triesMarks: true,
    find(board, findings, context) {
      if (context && !payForShortScan(board, context)) return;
      for (const subjectsOf of subjects)
        for (const subject of subjectsOf(board)) findAt(board, findings, anchorOf(subject));
    },
    findAt,
    explain(board, anchor) {
      const proof = proofAt(board, anchor, means);
      if (!proof) throw new Error("An argument by cases no longer holds.");
      return explainProof(board, subjectOf(anchor), proof);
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
  byCases("no-taker", [exits, shores]),
];

/** Those that go on to something that the first thing crowds, easiest first. */
export const TWO_SUBJECTS: readonly Technique[] = [
  byCases("two-islands", takers, { seconds: ["land"] }),
  byCases("island-and-sea", [...takers, seas], { seconds: ["land", "sea"] }),
  byCases("island-and-pool", [...takers, seas], { seconds: ["land", "sea", "square"] }),
];
