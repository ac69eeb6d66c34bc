import { describeFamily, type Puzzle, type Step } from "../../index.js";
import { Walkthrough } from "../../page/ui/walkthrough.js";
import type { Aside } from "./context.js";

export function reasoningAside(puzzle: Puzzle, steps: readonly Step[]): Aside {
  const walkthrough = new Walkthrough(puzzle, describeFamily(puzzle.family).game, steps);
  return {
    title: "The reasoning",
    element: walkthrough.element,
    focus: () => walkthrough.element.querySelector("input")?.focus(),
    close: () => walkthrough.close(),
  };
}
