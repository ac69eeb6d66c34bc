import {
  type Cell,
  type ChartOptions,
  type Clue,
  type Grade,
  generatePack,
  puzzleToRows,
  SkerryError,
} from "../../index.js";
import { includesCell, type Sketch } from "../data/draft.js";
import { symmetryOf } from "./symmetry.js";

export interface Commission {
  readonly grade?: Grade;
  /** Locked cells stay as they are either way. */
  readonly keep: "locked" | "all";
  readonly seed: string;
}

const TIME_LIMIT_SECONDS = 60;

/** In a layout, a cell that gets no clue. */
const STAYS_EMPTY = "!";

function layoutOf({ chart, locked }: Sketch, keep: Commission["keep"]): string[] | undefined {
  const isLocked = (cell: Cell): boolean => includesCell(locked, cell);
  const clues = keep === "all" ? chart.clues : chart.clues.filter(isLocked);
  if (clues.length + locked.length === 0) return undefined;
  return puzzleToRows({ ...chart, clues }).map((line, row) =>
    line
      .split(" ")
      .map((token, col) => (token === "." && isLocked({ row, col }) ? STAYS_EMPTY : token))
      .join(" "),
  );
}

/** The clues of a unique chart that has what is to be kept. It throws where it finds none. */
export function finish(sketch: Sketch, { grade, keep, seed }: Commission): readonly Clue[] {
  const { family, width, height } = sketch.chart;
  const layout = layoutOf(sketch, keep);
  // Clues that are kept give the chart its look, so the generator need not search for one.
  const style = layout && "plain";
  const options: ChartOptions = { family, width, height, grade, symmetry: symmetryOf(sketch), layout, style };
  const { pack, shortfall = "" } = generatePack({ options, count: 1, seed, timeoutSeconds: TIME_LIMIT_SECONDS });
  if (pack.charts.length > 0) return pack.charts[0].clues;
  throw new SkerryError("no-chart", shortfall.replace(/^[^:]*/, "No chart was found"));
}
