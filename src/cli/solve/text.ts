import type { Step } from "../../chart/explain.js";
import { ROUTINE } from "../../chart/key-steps.js";
import type { Solved } from "../../chart/solve-chart.js";
import { reworded, termsOf, textOf } from "../../messages/format.js";
import type { Cell, FamilyId, Grade } from "../../model/chart.js";
import { cellName } from "../../model/grid.js";
import type { Catalogue } from "../../model/message.js";
import { printable } from "../../model/text.js";
import type { ChartResult } from "../../node/results.js";
import { drawBoards } from "../shared/board.js";
import { type Paint, unpainted } from "../shared/terminal.js";
import { detailsOf } from "../verify/text.js";

export function* solvedText(
  results: readonly ChartResult<Solved>[],
  paint: Paint,
  messages?: Catalogue,
): Generator<string> {
  for (const [index, result] of results.entries()) {
    const { id, status, steps = [] } = result.verdict;
    const lines = [
      paint("bold", `// ${printable(id)}: ${status}`),
      // For a chart with no solution, the steps are already among its problems.
      ...(result.chart && status === "unique" ? stepLines(result.chart.family, steps, paint, messages) : []),
      ...endingLines(result, paint),
      ...detailsOf(result, paint),
    ];
    yield `${index > 0 ? "\n" : ""}${lines.join("\n")}\n`;
  }
}

/** A terminal gets a picture with the clues. A pipe gets the bare rows, which other commands can read back. */
function endingLines({ chart, verdict }: ChartResult, paint: Paint): readonly string[] {
  if (!chart || verdict.status !== "unique") return [];
  const [ending] = verdict.solutions;
  return paint === unpainted ? ending : drawBoards([{ caption: "", puzzle: chart, ending }], paint);
}

const INDENT = "     ";

/** A step's cases, or its what-if's links and the rule that they break. */
function reasonLines({ cases = [], whatIf }: Step, indent: string): string[] {
  if (!whatIf) return cases.map(({ text, broken }) => `${indent}- ${broken ? `${text} ${broken.text}` : text}`);
  const links = whatIf.steps.flatMap((link) => [`${indent}- ${link.text}`, ...reasonLines(link, `${indent}  `)]);
  return [...links, `${indent}- ${whatIf.text}`];
}

/** Folded moves get no number, so that the key steps stand out. */
export function stepLines(
  family: FamilyId,
  steps: readonly (Step & { tier?: Grade })[],
  paint: Paint,
  messages?: Catalogue,
): string[] {
  const terms = termsOf(family, messages);
  let number = 0;
  return steps.flatMap((told) => {
    const step = reworded(told, messages);
    const { technique, tier, text, cells, restsOn } = step;
    const lists: [string, readonly Cell[]][] = [
      [terms.sea, cells.filter(({ state }) => state === "sea")],
      [terms.land, cells.filter(({ state }) => state === "land")],
      [textOf("rests-on", {}, messages), restsOn],
    ];
    const named = lists
      .filter(([, listed]) => listed.length > 0)
      .map(([name, listed]) => `${name}: ${listed.map(cellName).join(" ")}`)
      .join("; ");
    if (technique === ROUTINE) return [paint("dim", `${"...".padEnd(4)} ${text}`), paint("dim", INDENT + named)];
    return [
      `${`${++number}.`.padEnd(4)} ${text} ${paint("dim", `[${tier ? `${technique}, ${tier}` : technique}]`)}`,
      ...reasonLines(step, INDENT),
      INDENT + paint("cyan", named),
    ];
  });
}
