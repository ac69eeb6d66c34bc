// What each sentence means, as a test of its claim against the reader's board. "Only X can" is read as "no other can".

import { ascending } from "./reader.js";

const same = (one, other) => ascending(one).join() === ascending(other).join();
const meets = (shape, cells) => cells.some((cell) => shape.includes(cell));

/** The cells of a group that a claim names, which must be just as it is described. */
function cellsOf(board, { state, at, size, clues }) {
  const cells = board.groupAt(at);
  const isRight = state === 1 ? board.isSea(at) : board.isLand(at);
  if (isRight && cells.length === size && same(board.cluesIn(cells), clues)) return cells;
  throw new Error(`The group at ${at} is not as described.`);
}

const allCellsOf = (board, groups) => groups.flatMap((group) => cellsOf(board, group));
const shapesOf = (board, group) => board.islands(cellsOf(board, group));
const isNumbered = (board, cells) => board.cluesIn(cells).length === board.numbersPerIsland;
const needOf = (board, cells) => (isNumbered(board, cells) ? board.sumOf(cells) - cells.length : undefined);
const hasOneExit = (board, cells, exit) => exit.length === 1 && same(board.exits(cells), exit);
const surround = (board, cells, { land, sea }) =>
  land.length === 0 && sea.every((cell) => board.exits(cells).includes(cell));
const isLandless = (board, corner) => board.square(corner).every((cell) => board.isOpen(cell) || board.isSea(cell));
const shapesIn = (board, corner) => board.islands().filter((shape) => meets(shape, board.square(corner)));
const isWholeL = (board, cells) => board.islands(cells).some((shape) => same(shape, cells));

function allAgree(board, shapes, { land, sea }) {
  return shapes.every(
    (shape) => land.every((cell) => shape.includes(cell)) && sea.every((cell) => board.around(shape).includes(cell)),
  );
}

/** The cases must be just the shapes, or else each stand for some of them. */
const listed =
  (shapesFor) =>
  (board, claim, { cases }) => {
    const shapes = shapesFor(board, claim);
    const standsFor = (way, shape) => allAgree(board, [shape], way);
    return (
      shapes !== false &&
      shapes.every((shape) => cases.some((way) => standsFor(way, shape))) &&
      cases.every((way) => shapes.some((shape) => standsFor(way, shape)))
    );
  };

const eachPlace = ({ strays, corners }) => [
  ...strays.map((stray) => ({ stray })),
  ...corners.map((corner) => ({ corner })),
];

function cellsOfPlace(board, { stray, corner }) {
  if (stray ? stray.clues.length > 0 : !isLandless(board, corner)) throw new Error("That place needs no island.");
  return stray ? cellsOf(board, stray) : board.square(corner);
}

const shapesAt = (board, place) => board.islands().filter((shape) => meets(shape, cellsOfPlace(board, place)));
const holds = (shape, cells) => cells.every((cell) => shape.includes(cell));
const onlyReaches = (board, island, places) =>
  places.every((place) => shapesAt(board, place).every((shape) => holds(shape, allCellsOf(board, island))));
const getsTo = (board, shape, places) => places.every((place) => meets(shape, cellsOfPlace(board, place)));

const cutsOff = (board, { cutOff }, { sea }) => board.with({ land: sea }).isCutOff(cutOff) && !board.isCutOff(cutOff);

function linksEdges(board, [cell]) {
  const diagonals = [-1, 1].flatMap((down) => [down * board.stride - 1, down * board.stride + 1]);
  const barrier = board.flood([cell], (next) => board.isLand(next), [...board.steps, ...diagonals]);
  return barrier.filter((member) => board.around([member]).length < 4).length >= 2;
}

/** Each shape of the stone is with a partner that is left, or is ruled out by one of the cases. */
function narrowing(board, { stone, partners }, { cases }, told) {
  const jilts = (shape, { message: { key, args } }) =>
    key.endsWith("jilts") &&
    holds(shape, board.named(args.partner)) &&
    !meets(shape, board.named(args.island)) &&
    board.islands(board.named(args.island)).every((other) => holds(other, board.named(args.partner)));
  return shapesOf(board, stone).every((shape) =>
    cases.some((way, index) => {
      if (way.isRuledOut) return jilts(shape, told.cases[index]);
      return allAgree(board, [shape], way) && (way.broken || meets(shape, allCellsOf(board, partners)));
    }),
  );
}

/** How far the sea is followed. */
const SEA_LENGTH = 3;

/** Whether each way in which a subject can go on leads to a board that passes. */
function everyWay(board, { kind, at }, passes, length = SEA_LENGTH) {
  if (kind !== "sea") {
    const shapes = kind === "square" ? shapesAt(board, { corner: at }) : board.islands([at]);
    return shapes.every((shape) => passes(board.with({ land: shape, sea: board.exits(shape) })));
  }
  if (length < SEA_LENGTH && passes(board)) return true;
  const cells = board.groupAt(at);
  const mustFlow =
    board.cells.some((cell) => board.isSea(cell) && !cells.includes(cell)) ||
    cells.length < board.cells.length - board.sumOf(board.cells);
  const goesOn = (exit) => everyWay(board.with({ sea: [exit] }), { kind, at }, passes, length - 1);
  return length > 0 && mustFlow && board.exits(cells).every(goesOn);
}

/** What a case's sentence turns to, and the cells that are land by then. */
function turnsOf(board, { key, args }) {
  const turn = (kind, name, taken) => {
    // A square's name gives two opposite corners, which may not be the one that it is known by.
    const cells = board.named(name);
    const at = kind === "square" ? board.cells.find((cell) => holds(board.square(cell), cells)) : cells[0];
    return { kind, at, taken: board.named(taken) };
  };
  const kind = key.split("case.way.")[1];
  if (!kind) return [];
  const last = turn(kind, args.square ?? args.water ?? args.island, `${args.cells} ${args.middle}`);
  return args.middleKind === "none" ? [last] : [turn(args.middleKind, args.middleAt, args.cells), last];
}

/** Whichever way the subject goes, and then whatever the cases turn to, one of the cases holds. */
function byCases(board, subject, { cases }, told) {
  const turns = told.cases.flatMap(({ message }) => turnsOf(board, message));
  const stands = (after, { kind, at, taken }) =>
    taken.every((cell) => after.isLand(cell)) &&
    (kind === "square" ? isLandless(after, at) : kind === "sea" ? after.isSea(at) : after.isLand(at));
  const isCovered = (after, left) =>
    cases.some(({ land, sea }) => land.every((cell) => after.isLand(cell)) && sea.every((cell) => after.isSea(cell))) ||
    (left > 0 &&
      turns.some((turn) => stands(after, turn) && everyWay(after, turn, (next) => isCovered(next, left - 1))));
  return everyWay(board, subject, (after) => isCovered(after, 2));
}

const BY_CASES = [
  "stop-or-grow",
  "wrong-turn",
  "next-cells",
  "who-takes-it",
  "who-stops-the-pool",
  "sea-route",
  "no-taker",
  "two-islands",
  "island-and-sea",
  "island-and-pool",
  "knock-on",
];

/** In an open draft, each number that land still lacks is at least 1. */
function needsAtLeast(board, { group, need, isExact }) {
  const cells = cellsOf(board, group);
  const least = board.sumOf(cells) + board.numbersPerIsland - group.clues.length;
  return need > 0 && need === least - cells.length && isExact === isNumbered(board, cells);
}

const ahead = (board, arrow) => arrow + board.step(board.clues.get(arrow).direction);
const openTo = listed((board, { group }) => shapesOf(board, group));
const isUnreached = (board, cells) => !board.islands().some((shape) => meets(shape, cells));
const isLandlocked = (board, _, { land }) =>
  board.cells.some((cell) => board.isSea(cell)) &&
  !board.flood(land, (cell) => !board.isLand(cell)).some((cell) => board.isSea(cell));
const needsRoom = (board, { group, need }, settled) =>
  need === needOf(board, cellsOf(board, group)) && allAgree(board, shapesOf(board, group), settled);

/** By technique. Each is given the board before the step, the claim, the inference and the step as it is told. */
export const TECHNIQUE_TRUTHS = {
  "avoid-pool": (board, { corner }, { land }) =>
    same(
      board.square(corner).filter((cell) => !board.isSea(cell)),
      land,
    ) && land.length === 1,
  "sea-exit"(board, { group, total }, { sea }) {
    const cells = cellsOf(board, group);
    const mustGrow =
      total === undefined
        ? board.cells.some((cell) => board.isSea(cell) && !cells.includes(cell))
        : total === board.cells.length - board.sumOf(board.cells) && cells.length < total;
    return mustGrow && hasOneExit(board, cells, sea);
  },
  "walled-cell": (board, { bySea }, settled) =>
    bySea ? board.around(settled.sea).every((cell) => board.isSea(cell)) : isLandlocked(board, undefined, settled),
  "sea-pocket": cutsOff,
  landlocked: isLandlocked,
  ...Object.fromEntries(BY_CASES.map((id) => [id, byCases])),
  "edge-to-edge": (board, claim, settled) => cutsOff(board, claim, settled) && linksEdges(board, settled.sea),
  "sea-cut": cutsOff,

  "island-of-one": (board, { clue }, settled) =>
    board.clues.get(clue).value === 1 && board.groupAt(clue).length === 1 && surround(board, [clue], settled),
  "finished-island": (board, { group }, settled) =>
    needOf(board, cellsOf(board, group)) === 0 && surround(board, cellsOf(board, group), settled),
  "between-islands": (board, { clues }, { sea }) =>
    same(board.cluesIn(board.joined(sea)), clues) && clues.length > board.numbersPerIsland,
  "island-exit"(board, claim, { land }) {
    const cells = cellsOf(board, claim.group);
    const isAsSaid =
      "isExact" in claim ? needsAtLeast(board, claim) : claim.need === needOf(board, cells) && !(claim.need <= 0);
    return isAsSaid && hasOneExit(board, cells, land);
  },
  "overfull-join"(board, { groups, size, allowed }, { sea }) {
    const island = board.joined(sea);
    const isAsSaid = same(island, [...sea, ...allCellsOf(board, groups)]) && island.length === size;
    return isAsSaid && isNumbered(board, island) && board.sumOf(island) === allowed && size > allowed;
  },
  "last-cell-diagonal"(board, { group, ends }, { sea }) {
    const cells = cellsOf(board, group);
    const borders = (end) => holds(board.around([end]), sea);
    return needOf(board, cells) === 1 && ends.length === 2 && same(board.exits(cells), ends) && ends.every(borders);
  },
  "out-of-reach": (board, _, { sea }) => isUnreached(board, sea),
  unreachable: (board, _, { sea }) => isUnreached(board, sea),
  "dead-end": (board, claim, settled) =>
    holds(board.exits(cellsOf(board, claim.group)), settled.land) && needsRoom(board, claim, settled),
  "tight-room": needsRoom,
  "stray-owner": (board, { island, stray }, settled) =>
    onlyReaches(board, island, [{ stray }]) && allAgree(board, shapesAt(board, { stray }), settled),
  "pool-owner": (board, { island, corner }, settled) =>
    onlyReaches(board, island, [{ corner }]) && allAgree(board, shapesAt(board, { corner }), settled),
  "every-shape": openTo,
  "shared-route": (board, { stray, suitors }, settled) =>
    shapesAt(board, { stray }).every((shape) => meets(shape, allCellsOf(board, suitors))) &&
    allAgree(board, shapesAt(board, { stray }), settled),
  "stretched-island"(board, { tasks }, { sea }) {
    const shirks = (shape) =>
      tasks.some(
        ({ island, places }) => holds(shape, allCellsOf(board, island)) && !getsTo(board, shape, eachPlace(places)),
      );
    return (
      tasks.every(
        ({ island, places }) => eachPlace(places).length > 0 && onlyReaches(board, island, eachPlace(places)),
      ) && board.islands().every((shape) => shirks(shape) || !meets(shape, sea))
    );
  },
  "dutiful-shape": listed(
    (board, { island, places }) =>
      onlyReaches(board, island, eachPlace(places)) &&
      board.islands(allCellsOf(board, island)).filter((shape) => getsTo(board, shape, eachPlace(places))),
  ),
  "sea-sparing-shape": openTo,

  "only-partner": (board, { stone, partner, area }, settled) =>
    area === board.sumOf(allCellsOf(board, [stone, partner])) &&
    shapesOf(board, stone).every((shape) => holds(shape, cellsOf(board, partner))) &&
    allAgree(board, shapesOf(board, stone), settled),
  "partner-elsewhere": narrowing,
  "river-blocking-pair": narrowing,

  "arrow-tip": (board, { arrow }, settled) =>
    surround(board, [arrow], settled) && !settled.sea.includes(ahead(board, arrow)),
  "arrow-step": (board, { arrow }, { land }) => same(land, [ahead(board, arrow)]),
  "bend-arm"(board, { circle, way, hasArm }, { land, sea }) {
    const [there, across] = [circle + board.step(way), circle - board.step(way)];
    const isAsSaid =
      board.clues.get(circle).type === "circle" && !board.isOpen(there) && hasArm === board.isLand(there);
    return isAsSaid && same(hasArm ? sea : land, [across]);
  },
  "finished-l"(board, { circle, size }, settled) {
    const cells = board.groupAt(circle);
    return board.clues.get(circle).value === size && cells.length === size && surround(board, cells, settled);
  },
  "no-branch": (board, { group }, { sea }) =>
    sea.every((cell) => holds(board.joined([cell]), cellsOf(board, group)) && board.isInNoL(board.joined([cell]))),
  "clue-clash": (board, { clues }, { sea }) =>
    sea.every((cell) => {
      const piece = board.joined([cell]);
      return holds(clues, board.cluesIn(piece)) && board.isInNoL(piece, board.cluesIn(piece));
    }),
  "l-exit": (board, { group }, { land }) =>
    !isWholeL(board, cellsOf(board, group)) && hasOneExit(board, cellsOf(board, group), land),
  "arm-length": openTo,
  "no-l-fits": (board, _, { sea }) => board.islands(sea).length === 0,
  "unmarked-island": listed(
    (board, { corner }) =>
      isLandless(board, corner) &&
      shapesIn(board, corner).every((shape) => board.cluesIn(shape).length === 0) &&
      shapesIn(board, corner),
  ),
  "every-l": openTo,
  "pool-l": listed((board, { corner }) => shapesAt(board, { corner })),
  "sea-sparing-l": openTo,
};

function isWalledIn(board, claim) {
  const { group, numbers, room } = claim;
  const cells = cellsOf(board, group);
  if ("isExact" in claim) return needsAtLeast(board, claim) && board.exits(cells).length === 0;
  if (room === undefined) return board.exits(cells).length === 0 && !isWholeL(board, cells);
  const region = board.flood(cells, (cell) => !board.isSea(cell));
  if (numbers !== undefined) return numbers === board.cluesIn(region).length && numbers < board.numbersPerIsland;
  return room === region.length && room < board.sumOf(cells) + board.numbersPerIsland - group.clues.length;
}

function isBlocked(board, clue) {
  const isShut = (step) => !board.isOpen(clue + step) && !board.isLand(clue + step);
  const { type, direction } = board.clues.get(clue);
  return type === "arrow"
    ? isShut(board.step(direction))
    : [1, board.stride].some((step) => isShut(step) && isShut(-step));
}

const hasNoShape = (board, { group, stray, stone }) => shapesOf(board, group ?? stray ?? stone).length === 0;

/** By the code of a fault. */
export const FAULT_TRUTHS = {
  pool: (board, { corner, cells = [] }) =>
    board.square(corner).every((cell) => board.isSea(cell) || cells.includes(cell)) &&
    (cells.length === 0 || isUnreached(board, cells)),
  "split-sea": (board, { cutOff }) => board.isCutOff(cutOff),
  "many-numbers": (board, { clues }) => clues.length > board.numbersPerIsland && holds(board.groupAt(clues[0]), clues),
  "too-large": (board, { group, allowed }) =>
    needOf(board, cellsOf(board, group)) < 0 && allowed === board.sumOf(cellsOf(board, group)),
  cramped: hasNoShape,
  stranded: hasNoShape,
  "no-partner": hasNoShape,
  "no-l-fits": hasNoShape,
  "walled-in": isWalledIn,
  "not-an-l": (board, { group }) => board.isInNoL(cellsOf(board, group)),
  "contradicted-clue": (board, { group, clue }) =>
    group ? board.isInNoL(cellsOf(board, group), group.clues) : isBlocked(board, clue),
};
