import type { Study } from "../chart/study.js";
import type { FamilyId } from "../model/chart.js";
import { showsSteps, type View } from "../model/view.js";
import { boardSize } from "./board.js";
import { type Card, factsOf, nameOf, solutionCards } from "./cards.js";
import { CELL } from "./clue.js";
import type { Lettering, Say } from "./print.js";
import { drawRow, inGroupsOf, stack } from "./row.js";
import { filled, place, rectangle, type Scene } from "./scene.js";
import { stepCards } from "./step-cards.js";
import { type Measure, typeset } from "./typeset.js";

export interface SheetOptions extends Lettering {
  readonly view: View;
  /** Leave out each chart's name and facts. */
  readonly bare?: boolean;
}

const MARGIN = 16;
const GAP = 28;
const TEXT_SIZE = 14;
/** Words need this much width, however narrow the board. */
const TEXT_WIDTH = 250;
const STEP_WIDTH = 300;
const STEPS_A_ROW = 4;

/** One picture of any number of charts, on its own paper so that it reads on any background. */
export function drawSheet(studies: readonly Study[], options: SheetOptions): Scene {
  const figures = studies.map((study) => drawFigure(study, options));
  const content = showsSteps(options.view) ? stack(figures, 2 * GAP) : tile(figures);
  const size = { width: Math.ceil(content.width + 2 * MARGIN), height: Math.ceil(content.height + 2 * MARGIN) };
  const paper = filled(rectangle({ x: 0, y: 0, ...size }), "paper");
  return { ...size, shapes: [paper, place(content.shapes, MARGIN, MARGIN)] };
}

function drawFigure(study: Study, options: SheetOptions): Scene {
  const { view, bare, measure, say } = options;
  const steps = showsSteps(view) ? stepCards(study, say) : [];
  const body =
    steps.length > 0 ? drawSteps(steps, study.chart.family, options) : drawBoards(cardsOf(study, view, say), measure);
  if (bare) return body;
  const size = Math.max(TEXT_SIZE, Math.min(body.width, body.height) / 60);
  const lines = { anchor: "middle", maxLines: 3 } as const;
  const header = typeset(
    [
      { text: nameOf(study), size: size * 1.25, bold: true, ...lines },
      { text: factsOf(study, say), size, paint: "muted", ...lines },
    ],
    Math.max(TEXT_WIDTH, body.width),
    measure,
  );
  return stack([header, body], size * 0.75);
}

function cardsOf(study: Study, view: View, say: Say): Card[] {
  const chart: Card = { board: { puzzle: study.chart } };
  if (view === "chart") return [chart];
  return view === "both" && study.endings.length > 0
    ? [chart, ...solutionCards(study, say)]
    : solutionCards(study, say);
}

function drawBoards(cards: readonly Card[], measure: Measure): Scene {
  const slot = Math.max(boardSize(cards[0].board).width, cards.some((card) => card.note) ? TEXT_WIDTH : 0);
  const textSize = Math.max(TEXT_SIZE, slot / 60);
  return drawRow(cards, { slot, gap: GAP, maxHeight: Infinity, maxCell: CELL, textSize, measure });
}

function drawSteps(cards: readonly Card[], family: FamilyId, { measure, say }: Lettering): Scene {
  const style = { slot: STEP_WIDTH, gap: GAP, maxHeight: Infinity, maxCell: CELL, textSize: TEXT_SIZE, measure };
  const rows = inGroupsOf(STEPS_A_ROW, cards).map((row) => drawRow(row, style));
  const { width } = rows[0];
  const legend = typeset(
    [{ text: say("print.step.legend", { family }), size: TEXT_SIZE, paint: "muted", anchor: "middle" }],
    width,
    measure,
  );
  return stack([legend, ...rows.map((row) => ({ ...row, width }))], GAP);
}

/** Rows of figures that make a roughly square whole. */
function tile(figures: readonly Scene[]): Scene {
  const gap = 1.5 * GAP;
  const area = figures.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const limit = 1.3 * Math.sqrt(area);
  const rows: Scene[] = [];
  for (const figure of figures) {
    const row = rows.at(-1);
    if (!row || row.width + figure.width / 2 > limit) rows.push(figure);
    else rows[rows.length - 1] = beside(row, figure, gap);
  }
  const width = Math.max(...rows.map((row) => row.width));
  return stack(
    rows.map((row) => ({ ...row, width })),
    gap,
  );
}

function beside(left: Scene, right: Scene, gap: number): Scene {
  return {
    width: left.width + gap + right.width,
    height: Math.max(left.height, right.height),
    shapes: [...left.shapes, place(right.shapes, left.width + gap, 0)],
  };
}
