// Whether a hint from a path says what is so on the board that the player is shown.

import { inRows } from "../../scripts/support/boards.js";
import { boardOf } from "../../src/chart/grade.js";
import { firstFault } from "../../src/engines/grader/faults.js";
import { cellsNamedIn, groupsOf, indexOf, neighbours } from "../../src/model/grid.js";

/** These say only that the other mark would break a rule. */
const CANNOT_BE =
  /^(between-islands|walled-cell|out-of-reach|unreachable|landlocked|sea-pocket|edge-to-edge|sea-cut|avoid-pool|arrow-.*|bend-arm|no-branch|clue-clash|no-l-fits)$/;

/** The claims of a hint that are false, with its `aside` taken off the board unless `setsAside` is false. */
export function untruthsOf(chart, marks, hint, setsAside = true) {
  const cells = [...marks.join("")];
  for (const cell of setsAside ? (hint.aside ?? []) : []) cells[indexOf(chart, cell)] = "?";
  const isNew = hint.cells.some((cell) => marks[cell.row][cell.col] !== markOf(cell));
  const isRight = hint.cells.every((cell) => chart.solution[cell.row][cell.col] === markOf(cell));
  for (const clue of chart.clues) cells[indexOf(chart, clue)] = ".";
  const claims = { isNew, isRight, ...(hint.kind === "step" && claimsOf(chart, cells, hint)) };
  return Object.keys(claims).filter((name) => claims[name] === false);
}

const markOf = ({ state }) => (state === "sea" ? "#" : ".");

function claimsOf(chart, cells, { message: { key, args }, cells: settled, cases = [], whatIf }) {
  const [stem] = key.split(".").slice(1);
  const at = (cell) => indexOf(chart, cell);
  const isOpen = (cell) => cells[at(cell)] === "?";
  const groupOf = (cell, board = cells) =>
    groupsOf(inRows(chart, board), board[at(cell)]).find((group) => group.map(at).includes(at(cell)));
  const [subject] = cellsNamedIn([args.island ?? args.circle ?? args.water]);
  const group = subject ? groupOf(subject) : [];
  const clues = chart.clues.filter((clue) => group.map(at).includes(at(clue)));
  const sum = clues.reduce((total, { value = 0 }) => total + value, 0);
  const exits = new Set(group.flatMap((cell) => neighbours(chart, cell).filter(isOpen).map(at)));
  const withOpposite = (cell) => cells.with(at(cell), cell.state === "sea" ? "." : "#");
  // A case about a partner shows that partner's land or the route to it, which may be marked already.
  const isOnRoute = (way, cell) => /case\.(pairs|jilts)/.test(way.message.key) && cells[at(cell)] === markOf(cell);
  const face = clues.length === 1 ? String(clues[0].value ?? clues[0].type) : clues.length > 0 ? "many" : "none";
  return {
    need: args.need === undefined || args.need === sum - group.length,
    size:
      args.size === undefined || args.size === (subject ? group : groupOf(settled[0], withOpposite(settled[0]))).length,
    // "The arrow at r1c1" is still there once its island has more clues. A stone that lacks a partner must still lack one.
    name: [undefined, face, "pair"].includes(args.islandClue) || (chart.family === "sashikabe" && clues.length > 0),
    onlyExit: !stem.endsWith("-exit") || (exits.size === 1 && exits.has(at(settled[0]))),
    casesAreOpen: [...cases, ...(whatIf?.steps ?? [])].every((way) =>
      way.cells.every((cell) => isOpen(cell) || isOnRoute(way, cell)),
    ),
    cannotBe:
      !CANNOT_BE.test(stem) ||
      settled.filter(isOpen).every((cell) => firstFault(boardOf(chart, inRows(chart, withOpposite(cell))))),
  };
}
