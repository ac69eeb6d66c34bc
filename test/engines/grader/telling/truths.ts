// What each sentence means, as a test of its claim against the reader's board. "Only X can" is read as "no other can".

import { ascending } from "./reader.js";

const same = (one, other) => ascending(one).join() === ascending(other).join();
const meets = (shape, cells) => cells.some((cell) => shape.includes(cell));

/** The cells of a group that a claim names, which must be just as it is described. */
function cellsOf(board, { state, first, size, clues }) {
  const cells = board.groupAt(first);
  const isRight = state === 1 ? board.isSea(first) : board.isLand(first);
  if (isRight && cells[0] === first && cells.length === size && same(board.cluesIn(cells), clues)) return cells;
  throw new Error(`The group at ${first} is not as described.`);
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
const sparing = (board, shapes) => shapes.filter((shape) => board.sparesSea(shape));
const isWholeL = (board, cells) => board.islands(cells).some((shape) => same(shape, cells));

function allAgree(board, shapes, { land, sea }) {
  return shapes.every(
    (shape) => land.every((cell) => shape.includes(cell)) && sea.every((cell) => board.around(shape).includes(cell)),
  );
}

const counted = (shapesFor) => (board, claim, settled) => {
  const shapes = shapesFor(board, claim);
  return shapes !== false && shapes.length === claim.count && allAgree(board, shapes, settled);
};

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

/** Whether the stones can all pair off by `shapes`, with `pair` as one of the pairs. */
function canPairOff(board, shapes, pair) {
  const pairs = [...new Set(shapes.map((shape) => board.cluesIn(shape).join()))].map((key) =>
    key.split(",").map(Number),
  );
  const cover = (left) =>
    left.length === 0 ||
    pairs.some(
      (two) => two.includes(left[0]) && holds(left, two) && cover(left.filter((stone) => !two.includes(stone))),
    );
  return (
    pairs.some((two) => same(two, pair)) && cover([...board.clues.keys()].filter((stone) => !pair.includes(stone)))
  );
}

function isSustained(board, { pair, blocksRiver, jilted }, possible) {
  const cells = allCellsOf(board, pair);
  if (blocksRiver) return sparing(board, board.islands(cells)).length === 0;
  if (!jilted) return !canPairOff(board, possible(), board.cluesIn(cells));
  return !meets(cellsOf(board, jilted), cells) && shapesOf(board, jilted).every((shape) => meets(shape, cells));
}

const narrowing =
  (possible) =>
  (board, { objections, choice }, settled) => {
    if (objections.length === 0 || !objections.every((one) => isSustained(board, one, () => possible(board))))
      return false;
    const isLeft = (shape) => !objections.some(({ pair }) => holds(shape, allCellsOf(board, pair)));
    if (!choice) return !board.islands().some((shape) => isLeft(shape) && meets(shape, settled.sea));
    const left = shapesOf(board, choice.stone).filter(isLeft);
    return left.every((shape) => meets(shape, allCellsOf(board, choice.partners))) && allAgree(board, left, settled);
  };

/** In an open draft, each number that land still lacks is at least 1. */
function needsAtLeast(board, { group, need, isExact }) {
  const cells = cellsOf(board, group);
  const least = board.sumOf(cells) + board.numbersPerIsland - group.clues.length;
  return need > 0 && need === least - cells.length && isExact === isNumbered(board, cells);
}

const ahead = (board, arrow) => arrow + board.step(board.clues.get(arrow).direction);
const openTo = counted((board, { group }) => shapesOf(board, group));
const sparingTheSea = counted((board, { group }) => sparing(board, shapesOf(board, group)));

/** By technique. Each is given the board before the step, the claim, and the cells that the step settles. */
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
  landlocked: (board, _, { land }) =>
    board.cells.some((cell) => board.isSea(cell)) &&
    !board.flood(land, (cell) => !board.isLand(cell)).some((cell) => board.isSea(cell)),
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
  unreachable: (board, _, { sea }) => !board.islands().some((shape) => meets(shape, sea)),
  "tight-room": (board, { group, need }, settled) =>
    need === needOf(board, cellsOf(board, group)) && allAgree(board, shapesOf(board, group), settled),
  "stray-owner": (board, { island, stray }, settled) =>
    onlyReaches(board, island, [{ stray }]) && allAgree(board, shapesAt(board, { stray }), settled),
  "pool-owner": (board, { island, corner }, settled) =>
    onlyReaches(board, island, [{ corner }]) && allAgree(board, shapesAt(board, { corner }), settled),
  "every-shape": openTo,
  "shared-route": (board, { stray }, settled) => allAgree(board, shapesAt(board, { stray }), settled),
  "stretched-island"(board, { tasks }, { sea }) {
    const shirks = (shape) =>
      tasks.some(({ island, places }) => holds(shape, allCellsOf(board, island)) && !getsTo(board, shape, places));
    return (
      tasks.every(({ island, places }) => places.length > 0 && onlyReaches(board, island, places)) &&
      board.islands().every((shape) => shirks(shape) || !meets(shape, sea))
    );
  },
  "dutiful-shape": counted(
    (board, { island, places }) =>
      onlyReaches(board, island, places) &&
      board.islands(allCellsOf(board, island)).filter((shape) => getsTo(board, shape, places)),
  ),
  "sea-sparing-shape": sparingTheSea,

  "only-partner": (board, { stone, partner, area }, settled) =>
    area === board.sumOf(allCellsOf(board, [stone, partner])) &&
    shapesOf(board, stone).every((shape) => holds(shape, cellsOf(board, partner))) &&
    allAgree(board, shapesOf(board, stone), settled),
  "partner-elsewhere": narrowing((board) => board.islands()),
  "river-blocking-pair": narrowing((board) => sparing(board, board.islands())),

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
  "unmarked-island": counted(
    (board, { corner }) =>
      isLandless(board, corner) &&
      shapesIn(board, corner).every((shape) => board.cluesIn(shape).length === 0) &&
      shapesIn(board, corner),
  ),
  "every-l": openTo,
  "pool-l": counted((board, { corner }) => shapesAt(board, { corner })),
  "sea-sparing-l": sparingTheSea,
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
  pool: (board, { corner }) => board.square(corner).every((cell) => board.isSea(cell)),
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
