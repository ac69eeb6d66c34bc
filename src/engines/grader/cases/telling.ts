import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { Message, MessageArgs } from "../../../model/message.js";
import { brokenRuleOf, firstFault } from "../faults.js";
import { type Group, groupAt } from "../groups.js";
import type { Case, FamilyBoard, Reason } from "../reasoning.js";
import { squareAt } from "../squares.js";
import { withWalls } from "../surroundings.js";
import type { Wording } from "../words.js";
import type { Proof } from "./proof.js";
import { type Branch, type CaseTree, legOf, type Subject } from "./tree.js";

/** A subject as a claim speaks of it. */
export interface Topic extends Subject {
  readonly group?: Group;
}

function topicOf(board: FamilyBoard, subject: Subject, near: number): Topic {
  const isGroup = subject.kind === "land" || subject.kind === "sea";
  return isGroup ? { ...subject, group: groupAt(board, board.rootOf[subject.at], near) } : subject;
}

export function nameTopic({ kind, at, group }: Topic, say: Wording): MessageArgs {
  if (kind === "square") return { square: say.squares(at) };
  if (!group) return { cell: say.cells(at) };
  return kind === "sea" ? { water: say.cells(group.at) } : say.group("island", group);
}

/** What one subject does in a case. */
interface Leg {
  readonly topic: Topic;
  readonly cells: readonly number[];
  readonly isFinished: boolean;
}

function legsOf(board: FamilyBoard, tree: CaseTree, last: Branch): Leg[] {
  const branches = legOf(last);
  const { parent, subject, ways } = branches[0].split;
  // Every case of a split names its subject alike.
  const topic = topicOf(parent ? tree.positionOf(parent) : board, subject, ways[0]);
  const cells = branches.map(({ taken }) => taken).filter((cell) => cell !== 0);
  return [...(parent ? legsOf(board, tree, parent) : []), { topic, cells, isFinished: last.isFinished }];
}

function nameLeg(role: string, { cells, isFinished }: Leg, say: Wording): MessageArgs {
  const end = isFinished ? "finished" : "open";
  return { [role]: say.cells(...cells), [`${role}End`]: cells.length === 0 ? "stopped" : end };
}

function nameMiddle(leg: Leg | undefined, say: Wording): MessageArgs {
  if (!leg) return { middleKind: "none" };
  const { kind, at, group } = leg.topic;
  return { middleKind: kind, middleAt: group ? say.cells(group.at) : say.squares(at), ...nameLeg("middle", leg, say) };
}

function wordLegs([first, ...rest]: readonly Leg[], say: Wording): Message {
  const args = { kind: first.topic.kind, ...nameLeg("cells", first, say) };
  const last = rest.at(-1);
  if (!last) return { key: "case.way", args };
  return {
    key: `case.way.${last.topic.kind}`,
    args: { ...args, ...nameMiddle(rest.at(-2), say), ...nameTopic(last.topic, say), ...nameLeg("next", last, say) },
  };
}

function caseOf(board: FamilyBoard, tree: CaseTree, last: Branch): Case {
  const legs = legsOf(board, tree, last);
  const after = tree.positionOf(last);
  const found = firstFault(after);
  const cellsOf = (state: number): number[] =>
    last.marks.filter((mark) => (mark & 3) === state).map((mark) => mark >> 2);
  const broken = found && brokenRuleOf(after, found);
  return { land: cellsOf(LAND_CELL), sea: cellsOf(SEA_CELL), broken, word: (say) => wordLegs(legs, say) };
}

function cellsOfSubject(board: FamilyBoard, { kind, at }: Subject): number[] {
  if (kind === "square") return squareAt(board, at);
  return withWalls(board, kind === "cell" ? [at] : board.cellsOf(board.rootOf[at]));
}

function firstLegOf(branch: Branch): Branch {
  const { parent, turns } = branch.split;
  return parent && turns > 0 ? firstLegOf(parent) : branch;
}

/** Whether a case begins with more cells than the whole of another has, which then stands for it. */
function isRedundant(branch: Branch, { cases }: Proof): boolean {
  const { marks } = firstLegOf(branch);
  return cases.some(
    (other) =>
      other.split.turns === 0 && other.marks.length < marks.length && other.marks.every((mark) => marks.includes(mark)),
  );
}

export function explainProof(board: FamilyBoard, tree: CaseTree, subject: Subject, proof: Proof): Reason<Topic> {
  const cases = proof.cases
    .filter((branch) => !isRedundant(branch, proof))
    .map((branch) => caseOf(board, tree, branch));
  const grounds = cases.flatMap(({ broken }) => broken?.culprits ?? broken?.restsOn ?? []);
  return {
    claim: topicOf(board, subject, proof.cases[0].marks[0] >> 2),
    restsOn: [...cellsOfSubject(board, subject), ...grounds].filter((cell) => board.state[cell] !== OPEN),
    cases,
  };
}
