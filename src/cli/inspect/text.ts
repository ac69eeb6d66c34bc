import { beyondReach, type Inspection, markedCells, type Suggestion } from "../../chart/inspect/inspection.js";
import { type Chart, type Marks, UNMARKED } from "../../model/chart.js";
import { cellName } from "../../model/grid.js";
import { countOf, printable } from "../../model/text.js";
import { drawBoards, OPEN_SIGN, UNCLUED_SIGN, UNPROVED_SIGN } from "../shared/board.js";
import type { Paint } from "../shared/terminal.js";
import { stepLines } from "../solve/text.js";
import { problemLines } from "../verify/text.js";
import type { Inspected } from "./inspected.js";

interface Wanted {
  readonly open?: boolean;
  readonly suggest?: boolean;
  readonly steps: boolean;
}

export function* inspectedText(results: readonly Inspected[], wanted: Wanted, paint: Paint): Generator<string> {
  for (const [index, result] of results.entries()) {
    const isInvalid = "problems" in result;
    const status = isInvalid ? "invalid" : `${result.inspection.status}${wanted.open ? ", as an open draft" : ""}`;
    const lines = isInvalid ? problemLines(result.problems) : linesOf(result.chart, result.inspection, wanted, paint);
    const heading = paint("bold", `// ${printable(result.id)}: ${status}`);
    yield `${index > 0 ? "\n" : ""}${[heading, ...lines].join("\n")}\n`;
  }
}

/** The steps come first, so that the board stays on the screen however many there are. */
function linesOf(chart: Chart, inspection: Inspection, wanted: Wanted, paint: Paint): string[] {
  const { forced } = inspection;
  return [
    ...(wanted.steps ? stepLines(chart.family, inspection.steps, paint) : []),
    ...(forced ? settledLines(chart, inspection, forced, paint) : conflictLines(chart, inspection, paint)),
    ...(wanted.suggest ? suggestionLines(inspection) : []),
  ];
}

function conflictLines(chart: Chart, { conflict, deduced }: Inspection, paint: Paint): string[] {
  const marked = [...(conflict?.clues ?? []), ...(conflict?.cells ?? [])];
  const ending = deduced.map((row) => row.replace(/./g, UNMARKED));
  const advice = conflict?.kind === "too-few-clues" ? ["If more clues are to come, use --open."] : [];
  return [
    ...drawBoards([{ caption: "", puzzle: chart, ending, marked, hasRulers: true }], paint),
    `There is no ending. ${conflict?.message ?? ""}`.trimEnd(),
    ...advice,
  ];
}

function settledLines(chart: Chart, inspection: Inspection, forced: Marks, paint: Paint): string[] {
  const { deduced, deducedIsExact, unproved, unclued, steps, tier, difficulty, status, asItStands } = inspection;
  const beyond = beyondReach(forced, deduced);
  const forcedCount = markedCells(forced).length - chart.clues.length;
  const openCount = chart.width * chart.height - markedCells(forced).length - unproved.length;
  const legend = [
    "# sea",
    ". land",
    openCount > 0 && `${OPEN_SIGN} open`,
    unclued.length > 0 && `${UNCLUED_SIGN} land that lacks a clue`,
    unproved.length > 0 && `${UNPROVED_SIGN} unproved`,
    beyond.length > 0 && `[ ] forced, but ${deducedIsExact ? "no technique finds it" : "not deduced in time"}`,
  ];
  const reach = tier
    ? `${countOf(forcedCount - beyond.length, "cell")} in ${countOf(steps.length, "step")}, up to ${tier}`
    : "no cell";
  const cutShort = inspection.isTooLarge
    ? "The draft is too large for the solver."
    : "Time ran out. Raise --timeout to prove more.";
  const facts = {
    Endings: endingsOf(inspection),
    Cells: `${forcedCount} forced, ${openCount} open${unproved.length > 0 ? `, ${unproved.length} unproved` : ""}`,
    Unclued: unclued.map(([first]) => `the island at ${cellName(first)}`).join(", "),
    Deduced: `${reach}${deducedIsExact ? "" : ", before time ran out"}`,
    Grade: difficulty && `${difficulty.grade}, score ${difficulty.score}`,
  };
  const panel = { caption: "", puzzle: chart, ending: forced, marked: beyond, unproved, unclued: unclued.flat() };
  return [
    ...drawBoards([{ ...panel, hasRulers: true }], paint),
    paint("dim", legend.filter(Boolean).join("   ")),
    ...Object.entries(facts).flatMap(([name, fact]) => (fact ? `${name.padEnd(9)}${fact}` : [])),
    ...(asItStands === "unique" ? [paint("green", "It needs no more clues: as it stands, it is unique.")] : []),
    ...(status === "undecided" || unproved.length > 0 ? [paint("yellow", cutShort)] : []),
  ];
}

function endingsOf({ count, countIsExact }: Pick<Inspection, "count" | "countIsExact">): string {
  if (countIsExact) return `${count}`;
  return count === 0 ? "none found in time, and there may be none" : `at least ${count}`;
}

function suggestionLines({ status, asItStands, suggestions, suggestionsAreExact }: Inspection): string[] {
  if ((asItStands ?? status) === "unique") return [];
  if (suggestions.length === 0) {
    const goal =
      status === "none" ? "gives it an ending" : status === "unique" ? "finishes it" : "leaves fewer cells open";
    return [
      suggestionsAreExact ? `No single edit that was tried ${goal}.` : `No single edit that ${goal} was found in time.`,
    ];
  }
  const width = Math.max(...suggestions.map(({ text }) => text.length));
  return [
    suggestionsAreExact ? "The best single edits:" : "The best single edits found in time:",
    ...suggestions.map((suggestion) => `  ${suggestion.text.padEnd(width)}  ${outcomeOf(suggestion)}`),
  ];
}

function outcomeOf(suggestion: Suggestion): string {
  const { finishes, difficulty, openCells } = suggestion;
  if (finishes) return difficulty ? `unique, ${difficulty.grade}` : "unique";
  if (openCells === 0) return "1 ending, which lacks more clues";
  return `${countOf(openCells, "cell")} open, ${endingsOf(suggestion)} endings`;
}
