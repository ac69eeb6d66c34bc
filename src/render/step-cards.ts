import { LEFT_OUT } from "../chart/abridge.js";
import { unmarked, withCells } from "../chart/examples.js";
import type { Step, StepCase } from "../chart/explain.js";
import { ROUTINE } from "../chart/key-steps.js";
import type { Study } from "../chart/study.js";
import type { Cell, FamilyId, Marks, Puzzle } from "../model/chart.js";
import { cellName } from "../model/grid.js";
import type { Message, MessageArgs } from "../model/message.js";
import { type BoardPicture, isIn, type Link } from "./board.js";
import type { Card } from "./cards.js";
import { CASE_SIDES, detailAround } from "./detail.js";
import type { Say } from "./print.js";

/** A longer chain goes on in further cards. */
const SENTENCES_A_CARD = 6;

/** A step, the board before it, and the arguments that name it in a heading. */
interface Moment {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly step: Step;
  readonly name: MessageArgs;
}

/** A link of a what-if: its sentences, and its diamonds. */
interface ChainLine {
  readonly lines: readonly string[];
  readonly links: readonly Link[];
}

function tell({ message }: { readonly message: Message }, say: Say): string {
  return say(message.key, message.args);
}

function tellCase(way: StepCase, say: Say): string {
  return [way, ...(way.broken ? [way.broken] : [])].map((sentence) => tell(sentence, say)).join(" ");
}

/** A step's sentence, and then a line for each of its cases. */
export function tellWithCases(step: Step, say: Say): string[] {
  return [tell(step, say), ...(step.cases ?? []).map((way) => `– ${tellCase(way, say)}`)];
}

/** A what-if's chain, from its assumption on, and the sentences that end it. */
export function tellChain(family: FamilyId, { cells, whatIf }: Step, say: Say): { chain: ChainLine[]; end: string[] } {
  if (!whatIf) return { chain: [], end: [] };
  const about = ({ state, ...cell }: Step["cells"][number]): MessageArgs => ({ family, state, cell: cellName(cell) });
  const parts = [
    { lines: [say("print.step.suppose", about(whatIf.assumption))], cells: [whatIf.assumption] },
    ...whatIf.steps.map((link) => ({ lines: tellWithCases(link, say), cells: link.cells })),
  ];
  const chain = parts.map(({ lines: [first, ...rest], cells }, index) => ({
    lines: [`${index + 1}. ${first}`, ...rest],
    links: cells.map((cell) => ({ ...cell, number: index + 1 })),
  }));
  return { chain, end: [`${tell(whatIf, say)} ${say("print.step.so", about(cells[0]))}`] };
}

/** Says so if the part shown leaves out a cell that the picture marks. */
export function captioned(board: BoardPicture, lines: readonly string[], say: Say): Card & { caption: string } {
  const { framed = [], flagged = [], chain = [], detail } = board;
  const isCut = detail && [...framed, ...flagged, ...chain].some((cell) => !isIn(detail, cell));
  return {
    board: { ...board, dots: true },
    caption: [...lines, ...(isCut ? [say("print.step.beyond")] : [])].join("\n"),
  };
}

function cardAround(main: readonly Cell[], board: BoardPicture, lines: readonly string[], say: Say): Card {
  const detail = detailAround(main, [...(board.flagged ?? []), ...(board.chain ?? [])], board.puzzle);
  return captioned({ ...board, detail }, lines, say);
}

/** The board is as it was before the step, with the chain on top, as far as each card takes it. */
function chainCards({ puzzle, marks, step, name }: Moment, say: Say): Card[] {
  const { chain, end } = tellChain(puzzle.family, step, say);
  const groups: ChainLine[][] = [];
  for (const line of chain) {
    const last = groups.at(-1);
    if (last && [...last, line].flatMap(({ lines }) => lines).length <= SENTENCES_A_CARD) last.push(line);
    else groups.push([line]);
  }
  return groups.map((own, index) => {
    const isLast = index === groups.length - 1;
    const links = groups.slice(0, index + 1).flatMap((group) => group.flatMap((line) => line.links));
    const board = { puzzle, marks: withCells(marks, links), flagged: isLast ? step.whatIf?.cells : [], chain: links };
    const lines = [...own.flatMap((line) => line.lines), ...(isLast ? end : [])];
    const main = own.flatMap((line) => line.links);
    return {
      ...cardAround(main, board, lines, say),
      heading: say(index ? "print.step.continued" : "print.step", name),
    };
  });
}

/** The step, and then a close look at each case, on the board as it was before. A lone case adds nothing to see. */
function plainCards({ puzzle, marks, step, name }: Moment, say: Say): Card[] {
  const { cells, restsOn, cases = [] } = step;
  const isLone = cases.length === 1 && !cases[0].fails;
  const board = { puzzle, marks: withCells(marks, cells), framed: cells, flagged: restsOn };
  const lines = isLone ? tellWithCases(step, say) : [tell(step, say)];
  const first = { ...cardAround(cells, board, lines, say), heading: say("print.step", name) };
  const main = [...cases.flatMap((way) => way.cells), ...cells];
  const caseCard = (way: StepCase, index: number): Card => {
    const flagged = way.broken?.cells ?? [];
    const detail = detailAround(main, way.cells.length > 0 ? flagged : [...flagged, ...restsOn], puzzle, CASE_SIDES);
    const picture = { puzzle, marks: withCells(marks, way.cells), chain: way.cells, flagged, detail };
    const note = say("print.step.case", { ...name, case: index + 1, cases: cases.length });
    return { ...captioned(picture, [tellCase(way, say)], say), note, partOf: first.board };
  };
  return isLone ? [first] : [first, ...cases.map(caseCard)];
}

/**
 * The cards of a study's steps, or none where it has no explanation. Folded moves have no card of their own: they are
 * on the board of the next.
 */
export function stepCards(study: Study, say: Say): Card[] {
  const { chart: puzzle, steps = [], keyStepsOnly, contradiction } = study;
  const cards: Card[] = [];
  let marks = unmarked(puzzle);
  let told = 0;
  let folded: Step | undefined;
  for (const step of steps) {
    if (isFolded(step)) folded = step;
    else {
      const moment = { puzzle, marks, step, name: { kind: keyStepsOnly ? "key" : "all", number: ++told } };
      const [first, ...rest] = step.whatIf ? chainCards(moment, say) : plainCards(moment, say);
      cards.push({ ...first, note: folded && say("print.step.routine", { cells: folded.cells.length }) }, ...rest);
      folded = undefined;
    }
    marks = withCells(marks, step.cells);
  }
  const leftOut = study.leftOut?.map(({ key, args }) => say(key, args)).join(" ");
  if (contradiction) {
    const { cells } = contradiction;
    const card = cardAround(cells, { puzzle, marks, framed: cells }, [tell(contradiction, say)], say);
    return [...cards, { ...card, heading: say("print.step.contradiction"), note: leftOut }];
  }
  const caption = leftOut ?? (folded && tell(folded, say));
  return caption ? [...cards, { heading: say("print.solution"), board: { puzzle, marks }, caption }] : cards;
}

export function isFolded({ technique }: Step): boolean {
  return technique === ROUTINE || technique === LEFT_OUT;
}
