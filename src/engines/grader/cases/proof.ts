import { SEA_CELL } from "../../../model/cell-state.js";
import type { Branch, CaseTree, Kind, Mark, Split } from "./tree.js";

/** Cases that cover every solution, and the marks that all have which break no rule. */
export interface Proof {
  readonly cases: readonly Branch[];
  readonly marks: readonly Mark[];
}

/** What an argument may use. */
export interface Means {
  /** How often a case may turn from a finished island to something that it crowds, and to which kinds of thing. */
  readonly turns: number;
  readonly kinds: readonly Kind[];
  /** The most cases. */
  readonly most: number;
}

/** No branch has it, so only cases that break a rule can prove it. */
const FALSEHOOD: Mark = 0;

class Prover {
  readonly cases: Branch[] = [];

  constructor(
    private readonly tree: CaseTree,
    private readonly means: Means,
  ) {}

  /** Adds enough cases to show that each branch breaks a rule or has a mark. Adds none if that cannot be done. */
  cover(split: Split, mark: Mark): boolean {
    const { cases } = this;
    const before = cases.length;
    if (!this.mayCover(split, mark)) return false;
    for (let index = 0; index < split.ways.length; index++) {
      if (cases.length < this.means.most && this.coverBranch(this.tree.branchOf(split, index), mark)) continue;
      cases.length = before;
      return false;
    }
    return true;
  }

  /** The first branch that is followed to its end and cannot be ruled out. Only its marks can hold in every case. */
  survivorOf(split: Split): Branch | undefined {
    for (let index = 0; index < split.ways.length; index++) {
      const branch = this.tree.branchOf(split, index);
      if (branch.isBroken) continue;
      const survivor = branch.onward ? this.survivorOf(branch.onward) : !this.coverBranch(branch, FALSEHOOD) && branch;
      this.cases.length = 0;
      if (survivor) return survivor;
    }
    return undefined;
  }

  /** The way that the solution takes breaks no rule, so it must come to the mark. It is by far the quickest to try. */
  private mayCover(split: Split, mark: Mark): boolean {
    const branch = this.tree.trueBranchOf(split);
    if (!branch || branch.marks.includes(mark)) return true;
    return mark !== FALSEHOOD && this.splitsAfter(branch).some((next) => this.mayCover(next, mark));
  }

  private splitsAfter(branch: Branch): readonly Split[] {
    const { turns, kinds } = this.means;
    if (branch.onward) return [branch.onward];
    return branch.split.turns < turns
      ? this.tree.sequelsOf(branch).filter(({ subject }) => kinds.includes(subject.kind))
      : [];
  }

  private coverBranch(branch: Branch, mark: Mark): boolean {
    if (branch.isBroken || branch.marks.includes(mark)) return this.cases.push(branch) > 0;
    if (branch.isTrue && mark === FALSEHOOD) return false;
    return this.splitsAfter(branch).some((next) => this.cover(next, mark));
  }
}

function sharedMarks(cases: readonly Branch[]): Mark[] {
  const [first, ...others] = cases.filter(({ isBroken }) => !isBroken);
  return first?.marks.filter((mark) => others.every(({ marks }) => marks.includes(mark))) ?? [];
}

/** An argument from a split that settles some cell, if there is one. */
export function prove(tree: CaseTree, split: Split, means: Means): Proof | undefined {
  const prover = new Prover(tree, means);
  const { cases } = prover;
  if (split.subject.kind === "cell") {
    const mark = 4 * split.subject.at + SEA_CELL;
    return tree.mayHold(mark) && prover.cover(split, FALSEHOOD) ? { cases, marks: [mark] } : undefined;
  }
  const isProved = prover.survivorOf(split)?.marks.some((mark) => tree.mayHold(mark) && prover.cover(split, mark));
  const marks = isProved ? sharedMarks(cases) : [];
  return marks.length > 0 ? { cases, marks } : undefined;
}
