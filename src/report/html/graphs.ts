import { GRADES } from "../../model/chart.js";
import { sumOf } from "../../model/numbers.js";
import { countOf } from "../../model/text.js";
import { polyline } from "../../render/scene.js";
import { scoresOf } from "../report.js";
import { type Row, rounded } from "../rows.js";
import { html, type Markup } from "./markup.js";

const FRAME = { width: 560, height: 250 };
const PLOT = { left: 52, right: 548, top: 22, bottom: 208 };
const BINS = 20;
/** Past this many charts a curve is a line alone: points would only blot it. */
const MAX_POINTS = 1000;

/** The smallest of 1, 2, 5, 10, 20, ... that covers `range` in at most `count` steps. */
function niceStep(range: number, count: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((next) => next * count >= range);
    if (step) return step;
  }
}

function across(share: number): number {
  return rounded(PLOT.left + share * (PLOT.right - PLOT.left), 1);
}

function highest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 1);
}

/** Rules and labels for values from 0 to `most`, and the height at which a value stands. */
function upAxis(most: number): { axis: Markup[]; up: (value: number) => number } {
  const step = niceStep(most, 5);
  const steps = Math.ceil(most / step);
  const up = (value: number): number => rounded(PLOT.bottom - (value / (steps * step)) * (PLOT.bottom - PLOT.top), 1);
  const axis = Array.from({ length: steps + 1 }, (_, index) => index * step).map(
    (value) => html`<path class="rule" d="M${PLOT.left} ${up(value)}H${PLOT.right}"/>
<text x="${PLOT.left - 6}" y="${up(value) + 4}" text-anchor="end">${value}</text>`,
  );
  return { axis, up };
}

function tick(share: number, label: string | number): Markup {
  return html`<text x="${across(share)}" y="${PLOT.bottom + 16}" text-anchor="middle">${label}</text>`;
}

function graph(title: string, [acrossLabel, upLabel]: readonly [string, string], content: readonly Markup[]): Markup {
  return html`<figure><figcaption>${title}</figcaption>
<svg class="graph" viewBox="0 0 ${FRAME.width} ${FRAME.height}" role="img" aria-label="${title}">${content}
<text x="${across(0.5)}" y="${FRAME.height - 6}" text-anchor="middle">${acrossLabel}</text>
<text transform="translate(12 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)" text-anchor="middle">${upLabel}</text>
</svg></figure>`;
}

/** Bars stacked by grade. The last bar takes in the few extreme scores, which would squash all the others. */
export function histogram(rows: readonly Row[]): Markup {
  const scores = scoresOf(rows).sort((a, b) => a - b);
  const usualTop = scores[Math.ceil(0.95 * (scores.length - 1))];
  const step = niceStep(usualTop - scores[0], BINS);
  const first = Math.floor(scores[0] / step) * step;
  const binOf = (score: number): number => Math.floor((score - first) / step);
  const count = Math.min(binOf(highest(scores)) + 1, binOf(usualTop) + 2);
  const isOpenEnded = binOf(highest(scores)) >= count;
  const bins = Array.from({ length: count }, () => GRADES.map(() => 0));
  for (const { score, grade } of rows) {
    if (score !== null && grade !== null) bins[Math.min(count - 1, binOf(score))][GRADES.indexOf(grade)]++;
  }
  const { axis, up } = upAxis(highest(bins.map(sumOf)));
  const bars = bins.flatMap((counts, bin) => {
    const from = first + bin * step;
    const range = isOpenEnded && bin === count - 1 ? `${from} or more` : `${from} to under ${from + step}`;
    return counts.flatMap((charts, tier) => {
      if (charts === 0) return [];
      const below = sumOf(counts.slice(0, tier));
      const outline = `M${across(bin / count)} ${up(below)}V${up(below + charts)}H${across((bin + 1) / count)}V${up(below)}z`;
      return html`<path class="bar ${GRADES[tier]}" d="${outline}"><title>${charts} ${GRADES[tier]}, score ${range}</title></path>`;
    });
  });
  const every = Math.ceil(count / 11);
  const edges = Array.from({ length: count + (isOpenEnded ? 0 : 1) }, (_, edge) => edge);
  const ticks = edges.filter((edge) => edge % every === 0).map((edge) => tick(edge / count, first + edge * step));
  const label = isOpenEnded ? `Score (the last bar is ${first + (count - 1) * step} or more)` : "Score";
  return graph(`Scores of ${countOf(scores.length, "chart")}`, [label, "Charts"], [...axis, ...bars, ...ticks]);
}

/** Each chart's score in the pack's own order, with a line along each shelf. */
export function difficultyCurve(name: string, rows: readonly Row[]): Markup {
  const { axis, up } = upAxis(highest(scoresOf(rows)));
  const shareAt = (place: number): number => (place + 0.5) / rows.length;
  const starts = [...rows.keys()].filter((place) => place === 0 || rows[place].shelf !== rows[place - 1].shelf);
  const shelves = starts.map((start, index) => {
    const onShelf = rows.slice(start, starts[index + 1]);
    const points = onShelf.flatMap(({ score }, offset): [number, number][] =>
      score === null ? [] : [[across(shareAt(start + offset)), up(score)]],
    );
    const line = points.length > 1 ? html`<path class="curve" d="${polyline(points)}"/>` : "";
    return html`${shelfBand(rows[start].shelf, start / rows.length, (start + onShelf.length) / rows.length)}${line}`;
  });
  const radius = rows.length > 150 ? 2 : 3.2;
  const points =
    rows.length > MAX_POINTS ? [] : rows.map((row, place) => point(row, across(shareAt(place)), up, radius));
  const step = niceStep(rows.length, 8);
  const places = [...rows.keys()].filter((place) => place === 0 || (place + 1) % step === 0);
  const ticks = places.map((place) => tick(shareAt(place), place + 1));
  return graph(`Difficulty curve: ${name}`, ["Place in the pack", "Score"], [...axis, ...shelves, ...points, ...ticks]);
}

function shelfBand(shelf: string | null, from: number, to: number): Markup {
  const [left, right] = [across(from), across(to)];
  const edge = from > 0 ? html`<path class="edge" d="M${left} ${PLOT.top - 14}V${PLOT.bottom}"/>` : "";
  if (shelf === null || shelf.length * 6.5 > right - left) return html`${edge}`;
  return html`${edge}<text x="${across((from + to) / 2)}" y="${PLOT.top - 7}" text-anchor="middle">${shelf}</text>`;
}

function point(
  { id, grade, score, outOfOrder, note }: Row,
  x: number,
  up: (score: number) => number,
  radius: number,
): Markup {
  if (score === null) {
    return html`<path class="ungraded" d="M${x} ${up(0)}m-3-3l6 6m0-6l-6 6"><title>${id}: ${note ?? ""}</title></path>`;
  }
  const ring = outOfOrder ? html`<circle class="misplaced" cx="${x}" cy="${up(score)}" r="${radius + 3}"/>` : "";
  return html`${ring}<circle class="${grade ?? ""}" cx="${x}" cy="${up(score)}" r="${radius}"><title>${id}: ${grade ?? ""}, ${score}</title></circle>`;
}
