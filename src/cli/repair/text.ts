import type { ClueEdit, Repair, RepairResult } from "../../chart/repair.js";
import type { Chart } from "../../model/chart.js";
import { cellName } from "../../model/grid.js";
import { countOf, printable } from "../../model/text.js";
import { tokenOf } from "../../model/tokens.js";
import { drawBoards } from "../shared/board.js";
import type { Paint } from "../shared/terminal.js";

const FAULTS: Readonly<Partial<Record<RepairResult["before"], string>>> = {
  none: "has no solution",
  multiple: "has several solutions",
  invalid: "is not well formed",
};

function editText(edit: ClueEdit): string {
  const [before, after] = [edit.before, edit.after].map((face) => face && tokenOf(face));
  if (before && after) return `change ${before} to ${after} at ${cellName(edit)}`;
  return before ? `remove ${before} at ${cellName(edit)}` : `add ${after} at ${cellName(edit)}`;
}

function editsText({ edits }: Repair): string {
  const [from, to] = [edits.find(({ after }) => !after), edits.find(({ before }) => !before)];
  if (edits.length === 2 && from?.before && to?.after && tokenOf(from.before) === tokenOf(to.after)) {
    return `move ${tokenOf(to.after)} from ${cellName(from)} to ${cellName(to)}`;
  }
  return edits.map(editText).join(", ");
}

/** The edits, the board before and after, and the repairs not chosen. */
export function repairLines(draft: Chart, { before, repairs }: RepairResult, chosen: number, paint: Paint): string[] {
  const { chart, edits } = repairs[chosen];
  const panels = [
    { caption: "before", puzzle: draft, marked: edits },
    { caption: "after", puzzle: chart, marked: edits },
  ];
  const others = repairs.map(
    (repair, place) => `  ${place === 0 ? "best" : `alternative ${place}`}: ${editsText(repair)}`,
  );
  const mending = `Mended with ${countOf(edits.length, "edit")}: ${editsText(repairs[chosen])}`;
  return [
    `${paint("bold", printable(draft.id))} ${FAULTS[before]}. ${mending}`,
    ...drawBoards(panels, paint),
    ...others.toSpliced(chosen, 1),
  ];
}

export function failureLines({ chart, before, problems }: RepairResult): string[] {
  const reasons = problems.flatMap(({ message }) => message.split("\n"));
  if (problems.some(({ code }) => code === "solution-not-kept")) {
    reasons.push("Use --ignore-solution to allow another solution.");
  }
  return [`${chart.id} ${FAULTS[before]}, and is left as it was.`, ...reasons.map((reason) => `  ${reason}`)];
}

export function summaryOf(results: readonly RepairResult[]): string {
  const labels = { repaired: "mended", unique: "already unique", unrepaired: "not mended", undecided: "undecided" };
  const parts = Object.entries(labels).flatMap(([status, label]) => {
    const count = results.filter((result) => result.status === status).length;
    return count > 0 ? [`${count} ${label}`] : [];
  });
  return `${countOf(results.length, "chart")}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}.`;
}
