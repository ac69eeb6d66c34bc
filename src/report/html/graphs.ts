import { GRADES } from "../../model/chart.js";
import { sequence, sumOf } from "../../model/numbers.js";
import type { CampaignPromise } from "../../model/pack.js";
import { countOf } from "../../model/text.js";
import { targetAt } from "../../pack/campaign/plan.js";
import { polyline } from "../../render/scene.js";
import { scoresOf } from "../report.js";
import { type Row, rounded } from "../rows.js";
import { expectedSeconds, isSurprising } from "../times/findings.js";
import { html, type Markup } from "./markup.js";

type Scale = (value: number) => number;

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
function upAxis(most: number): { axis: Markup[]; up: Scale } {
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

/** Each chart's score in the pack's own order, with a line along each shelf, or along a campaign and its plan. */
export function difficultyCurve(name: string, rows: readonly Row[], campaign?: CampaignPromise): Markup {
  const planned = rows.map(({ level }) => (campaign && level !== null ? targetAt(campaign, level) : undefined));
  const { axis, up } = upAxis(highest([...scoresOf(rows), ...planned.filter((score) => score !== undefined)]));
  const { xAt, ticks } = acrossAxis(rows);
  const stretchOf = ({ level, shelf }: Row): string | null => (level === null ? shelf : null);
  const starts = [...rows.keys()].filter(
    (place) => place === 0 || stretchOf(rows[place]) !== stretchOf(rows[place - 1]),
  );
  const shelves = starts.map((start, index) => {
    const scores = rows.slice(start, starts[index + 1]).map(({ score }) => score ?? undefined);
    const band = shelfBand(stretchOf(rows[start]), start / rows.length, (start + scores.length) / rows.length);
    return html`${band}${line("curve", scores, (offset) => xAt(start + offset), up)}`;
  });
  const points = marks(rows, (row, place, radius) => point(row, xAt(place), up, radius));
  const lessons = marks(rows, ({ teaches }, place) =>
    teaches
      ? html`<path class="lesson" d="M${xAt(place)} ${PLOT.bottom - 5}l2.5 5h-5z"><title>${teaches.join(", ")}</title></path>`
      : html``,
  );
  const content = [...axis, line("plan", planned, xAt, up), ...shelves, ...points, ...lessons, ...ticks];
  return graph(`Difficulty curve: ${name}`, [placeLabel(rows), "Score"], content);
}

/** Each chart's par in the pack's own order, beside the time that its score suggests. */
export function playedCurve(name: string, rows: readonly Row[]): Markup {
  const expected = rows.map(expectedSeconds);
  const most = highest(rows.flatMap(({ parSeconds }, place) => [1.1 * (parSeconds ?? 0), expected[place] ?? 0]));
  const { axis, up } = upAxis(most);
  const { xAt, ticks } = acrossAxis(rows);
  const points = marks(rows, (row, place, radius) => {
    const { id, grade, parSeconds, parLow, parHigh } = row;
    if (!parSeconds) return html``;
    const [x, y] = [xAt(place), up(parSeconds)];
    const ring = isSurprising(row) ? html`<circle class="misplaced" cx="${x}" cy="${y}" r="${radius + 3}"/>` : "";
    return html`<g class="${grade ?? ""}"><path class="range" d="M${x} ${up(parLow ?? 0)}V${Math.max(PLOT.top, up(parHigh ?? 0))}"/>${ring}
<circle cx="${x}" cy="${y}" r="${radius}"><title>${id}: ${parSeconds} s, from ${parLow ?? ""} to ${parHigh ?? ""}</title></circle></g>`;
  });
  const pars = rows.map(({ parSeconds }) => parSeconds ?? undefined);
  const content = [...axis, line("plan", expected, xAt, up), line("curve", pars, xAt, up), ...points, ...ticks];
  return graph(`As planned and as played: ${name}`, [placeLabel(rows), "Seconds"], content);
}

function placeLabel(rows: readonly Row[]): string {
  return rows.every(({ level }, place) => level === place + 1) ? "Level" : "Place in the pack";
}

/** Labels for the places of some charts, and how far across each stands. */
function acrossAxis({ length }: readonly Row[]): { ticks: Markup[]; xAt: Scale } {
  const shareAt = (place: number): number => (place + 0.5) / length;
  const step = niceStep(length, 8);
  const places = sequence(0, length).filter((place) => place === 0 || (place + 1) % step === 0);
  return { ticks: places.map((place) => tick(shareAt(place), place + 1)), xAt: (place) => across(shareAt(place)) };
}

/** A line through the values that are known. */
function line(kind: string, values: readonly (number | undefined)[], xAt: Scale, up: Scale): Markup {
  const points = values.flatMap((value, place): [number, number][] =>
    value === undefined ? [] : [[xAt(place), up(value)]],
  );
  return points.length > 1 ? html`<path class="${kind}" d="${polyline(points)}"/>` : html``;
}

function marks(rows: readonly Row[], mark: (row: Row, place: number, radius: number) => Markup): Markup[] {
  return rows.length > MAX_POINTS ? [] : rows.map((row, place) => mark(row, place, rows.length > 150 ? 2 : 3.2));
}

function shelfBand(shelf: string | null, from: number, to: number): Markup {
  const [left, right] = [across(from), across(to)];
  const edge = from > 0 ? html`<path class="edge" d="M${left} ${PLOT.top - 14}V${PLOT.bottom}"/>` : "";
  if (shelf === null || shelf.length * 6.5 > right - left) return html`${edge}`;
  return html`${edge}<text x="${across((from + to) / 2)}" y="${PLOT.top - 7}" text-anchor="middle">${shelf}</text>`;
}

function point({ id, grade, score, outOfOrder, note }: Row, x: number, up: Scale, radius: number): Markup {
  if (score === null) {
    return html`<path class="ungraded" d="M${x} ${up(0)}m-3-3l6 6m0-6l-6 6"><title>${id}: ${note ?? ""}</title></path>`;
  }
  const ring = outOfOrder ? html`<circle class="misplaced" cx="${x}" cy="${up(score)}" r="${radius + 3}"/>` : "";
  return html`${ring}<circle class="${grade ?? ""}" cx="${x}" cy="${up(score)}" r="${radius}"><title>${id}: ${grade ?? ""}, ${score}</title></circle>`;
}
