import { SEA_CELL } from "../../../model/cell-state.js";
import type { Branch, Kind, Mark, Split } from "./tree.js";

/** Cases that cover every solution, and the marks that all have which break no rule. */
export interface Proof {
  readonly cases: readonly Branch[];
  readonly marks: readonly Mark[];
}

/** What an argument may use. */
export interface Means {
  /** The kinds of subject to which a case may turn once its first is finished. */
  readonly seconds: readonly Kind[];
  /** The most cases. */
  readonly most: number;
}

/** No branch has it, so only cases that break a rule can prove it. */
const FALSEHOOD: Mark = 0;

/** Adds to `cases` enough to show that each branch breaks a rule or has a mark. Adds none if that cannot be done. */
function cover({ branches }: Split, mark: Mark, means: Means, cases: Branch[]): boolean {
  const before = cases.length;
  const isCovered = branches.every((branch) => {
    if (cases.length >= means.most) return false;
    if (branch.tried().fault || branch.marks.includes(mark)) return cases.push(branch) > 0;
    if (branch.onward && cover(branch.onward, mark, means, cases)) return true;
    if (means.seconds.length === 0) return false;
    return branch
      .secondSplits()
      .some((split) => means.seconds.includes(split.subject.kind) && cover(split, mark, means, cases));
  });
  if (!isCovered) cases.length = before;
  return isCovered;
}

/** The first branch that is followed to its end and cannot be ruled out. Only its marks can hold in every case. */
function survivorOf({ branches }: Split, means: Means): Branch | undefined {
  for (const branch of branches) {
    if (branch.tried().fault) continue;
    const isRuledOut = (): boolean => cover({ subject: branch.subject, branches: [branch] }, FALSEHOOD, means, []);
    const survivor = branch.onward ? survivorOf(branch.onward, means) : !isRuledOut() && branch;
    if (survivor) return survivor;
  }
  return undefined;
}

function sharedMarks(cases: readonly Branch[]): Mark[] {
  const [first, ...others] = cases.filter(({ fault }) => !fault);
  return first?.marks.filter((mark) => others.every(({ marks }) => marks.includes(mark))) ?? [];
}

/** An argument from a split that settles some cell, if there is one. */
export function prove(split: Split, means: Means): Proof | undefined {
  const { kind, at } = split.subject;
  const cases: Branch[] = [];
  if (kind === "cell") return cover(split, FALSEHOOD, means, cases) ? { cases, marks: [4 * at + SEA_CELL] } : undefined;
  const marks = survivorOf(split, means)?.marks.some((mark) => cover(split, mark, means, cases))
    ? sharedMarks(cases)
    : [];
  return marks.length > 0 ? { cases, marks } : undefined;
}
