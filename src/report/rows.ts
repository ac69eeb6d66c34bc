import type { Assessment, Status } from "../chart/assess.js";
import type { Chart, Ending, FamilyId, Grade } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import { islandsOf } from "../model/grid.js";
import { sumOf } from "../model/numbers.js";

export type Tally = Readonly<Record<string, number>>;

/** What play times say of a chart. */
export interface Played {
  readonly players: number;
  readonly finishRate: number | null;
  readonly meanHints: number | null;
  /** The time of a typical player with no hint, and the range that holds it nine times in ten. */
  readonly parSeconds: number | null;
  readonly parLow: number | null;
  readonly parHigh: number | null;
  /** 1 if the par is twice that of charts of its score, -1 if it is half, and so on. */
  readonly surprise: number | null;
}

/** One chart in a report, as JSON gives it. What is not known is null. */
export interface Row extends Partial<Played> {
  readonly id: string;
  readonly title: string | null;
  /** The pack's id, or the name of the input. */
  readonly pack: string;
  readonly shelf: string | null;
  readonly family: FamilyId | null;
  readonly width: number | null;
  readonly height: number | null;
  readonly status: Status;
  readonly grade: Grade | null;
  readonly score: number | null;
  readonly hardestTechnique: string | null;
  readonly openingMoves: number | null;
  readonly narrowestPoint: number | null;
  readonly whatIfs: number | null;
  readonly clues: number | null;
  /** The share of cells that have a clue. */
  readonly clueDensity: number | null;
  readonly islands: number | null;
  readonly meanIsland: number | null;
  readonly largestIsland: number | null;
  /** How many islands there are of each area. */
  readonly islandSizes: Tally | null;
  readonly techniqueCounts: Tally | null;
  readonly outOfOrder: boolean;
  readonly note: string | null;
  /** The input that holds the chart. */
  readonly source: string;
  /** Of the clues as they are, whatever the chart has stored. */
  readonly fingerprint: string | null;
  readonly date: string | null;
  readonly keySteps: number | null;
  readonly firstKeyStep: number | null;
  readonly level: number | null;
  readonly teaches: readonly string[] | null;
}

/** A chart and what was found of it. One that could not be read has only an id. */
export interface Assessed extends Assessment {
  readonly id: string;
  readonly chart?: Chart;
  readonly source: string;
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

export function rowOf({ id, chart, source, status, endings, grading, note }: Assessed, pack: string): Row {
  const area = chart && status !== "invalid" ? chart.width * chart.height : undefined;
  return {
    id,
    title: chart?.title ?? null,
    pack,
    shelf: chart?.shelf ?? null,
    family: chart?.family ?? null,
    width: chart?.width ?? null,
    height: chart?.height ?? null,
    status,
    grade: grading?.grade ?? null,
    score: grading?.score ?? null,
    hardestTechnique: grading?.hardestTechnique ?? null,
    openingMoves: grading?.openingMoves ?? null,
    narrowestPoint: grading?.narrowestPoint ?? null,
    whatIfs: grading?.whatIfs ?? null,
    clues: chart?.clues.length ?? null,
    clueDensity: chart && area ? rounded(chart.clues.length / area, 3) : null,
    ...describeIslands(endings.length === 1 ? endings[0] : undefined),
    techniqueCounts: grading?.techniqueCounts ?? null,
    outOfOrder: false,
    note: note ?? null,
    source,
    fingerprint: chart ? fingerprintOf(chart) : null,
    date: chart?.date ?? null,
    keySteps: grading?.keySteps ?? null,
    firstKeyStep: grading?.firstKeyStep ?? null,
    level: chart?.level ?? null,
    teaches: chart?.teaches ?? null,
  };
}

function describeIslands(ending?: Ending): Pick<Row, "islands" | "meanIsland" | "largestIsland" | "islandSizes"> {
  if (!ending) return { islands: null, meanIsland: null, largestIsland: null, islandSizes: null };
  const areas = islandsOf(ending).map((cells) => cells.length);
  const islandSizes: Record<number, number> = {};
  for (const area of areas) islandSizes[area] = (islandSizes[area] ?? 0) + 1;
  const land = sumOf(areas);
  return {
    islands: areas.length,
    meanIsland: areas.length > 0 ? rounded(land / areas.length, 2) : null,
    largestIsland: Math.max(0, ...areas),
    islandSizes,
  };
}
