import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { Message, MessageArgs } from "../../../model/message.js";
import { brokenRuleOf, firstFault } from "../faults.js";
import { type Group, groupAt } from "../groups.js";
import type { Case, FamilyBoard, Reason } from "../reasoning.js";
import { squareAt } from "../squares.js";
import { withWalls } from "../surroundings.js";
import type { Wording } from "../words.js";
import type { Proof } from "./proof.js";
import type { Branch, CaseTree, Subject } from "./tree.js";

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

/** The branches that follow one subject, ending with `last`. */
function legOf(last: Branch): Branch[] {
  const { parent, subject } = last.split;
  return parent?.split.subject === subject ? [...legOf(parent), last] : [last];
}

function cellsTaken(leg: readonly Branch[]): number[] {
  return leg.map(({ taken }) => taken).filter((cell) => cell !== 0);
}

function nameLeg(role: string, last: Branch, say: Wording): MessageArgs {
  const cells = cellsTaken(legOf(last));
  const end = last.isFinished ? "finished" : "open";
  return { [role]: say.cells(...cells), [`${role}End`]: cells.length === 0 ? "stopped" : end };
}

function caseOf(tree: CaseTree, last: Branch): Case {
  const [turn] = legOf(last);
  const { parent, subject } = turn.split;
  const first = parent ?? last;
  const second = parent && topicOf(tree.positionOf(parent), subject, turn.taken);
  const after = tree.positionOf(last);
  const found = firstFault(after);
  const cellsOf = (state: number): number[] =>
    last.marks.filter((mark) => (mark & 3) === state).map((mark) => mark >> 2);
  const word = (say: Wording): Message => {
    const args = { kind: first.split.subject.kind, ...nameLeg("cells", first, say) };
    if (!second) return { key: "case.way", args };
    return {
      key: `case.way.${second.kind}`,
      args: { ...args, ...nameTopic(second, say), ...nameLeg("next", last, say) },
    };
  };
  return { land: cellsOf(LAND_CELL), sea: cellsOf(SEA_CELL), broken: found && brokenRuleOf(after, found), word };
}

function cellsOfSubject(board: FamilyBoard, { kind, at }: Subject): number[] {
  if (kind === "square") return squareAt(board, at);
  return withWalls(board, kind === "cell" ? [at] : board.cellsOf(board.rootOf[at]));
}

export function explainProof(board: FamilyBoard, tree: CaseTree, subject: Subject, proof: Proof): Reason<Topic> {
  const cases = proof.cases.map((branch) => caseOf(tree, branch));
  const grounds = cases.flatMap(({ broken }) => broken?.culprits ?? broken?.restsOn ?? []);
  return {
    claim: topicOf(board, subject, proof.cases[0].marks[0] >> 2),
    restsOn: [...cellsOfSubject(board, subject), ...grounds].filter((cell) => board.state[cell] !== OPEN),
    cases,
  };
}
