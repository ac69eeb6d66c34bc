import { numberOn } from "../../model/chart.js";
import { cellName } from "../../model/grid.js";
import { sumOf } from "../../model/numbers.js";
import type { Request } from "./request.js";

/** Why arithmetic rules out the numbers that are asked for, if it does. */
export function findNumberClash(request: Request): string | undefined {
  const { numbers, eachOnce } = request.options;
  const given = request.layout.clues.flatMap((clue) => numberOn(clue) ?? []);
  if (!numbers) {
    if (eachOnce) return "To have each number once, say which numbers.";
    return findTooMuchLand(request, given) ?? findMiddlePool(request);
  }
  const wanted = [...new Set(numbers)];
  return (
    findStrayNumber(request, wanted) ??
    findUnfitNumbers(request, wanted) ??
    findTooMuchLand(request, eachOnce ? wanted : given.length > 0 ? given : [Math.min(...wanted)]) ??
    (eachOnce ? findWrongCount(request, wanted) : undefined) ??
    findMiddlePool(request)
  );
}

function findStrayNumber({ options, layout }: Request, wanted: readonly number[]): string | undefined {
  const seen = new Set<number>();
  for (const clue of layout.clues) {
    const value = numberOn(clue);
    if (value === undefined) continue;
    if (!wanted.includes(value)) return `The layout's clue at ${cellName(clue)} is not among the numbers allowed.`;
    if (options.eachOnce && seen.has(value)) return `The layout has ${value} more than once.`;
    seen.add(value);
  }
  return undefined;
}

function findUnfitNumbers({ options, design }: Request, wanted: readonly number[]): string | undefined {
  const { family, minIsland = 1, maxIsland = Infinity, minLargest = 1, maxOnesShare = 1, eachOnce } = options;
  const [least, most] = [Math.max(minIsland, design.smallestIsland), Math.max(...wanted)];
  const others = Math.max(0, design.numbersPerIsland - 1);
  const fits = (value: number): boolean =>
    value + others * most >= least && value + others * Math.min(...wanted) <= maxIsland;
  const unfit = wanted.filter((value) => !fits(value));
  if (unfit.length > 0 && (eachOnce || unfit.length === wanted.length))
    return `No island of ${family}, of the sizes allowed, can carry the number ${unfit[0]}.`;
  if (minLargest > design.areasFor(options).max) return `The numbers allowed make no island of ${minLargest} cells.`;
  return design.areasFor(options).max === 1 && maxOnesShare < 1
    ? "With no number but 1, the share of ones cannot be limited."
    : undefined;
}

/** An island's shore runs along the board's edge or along the sea, and a sea of S cells has at most 2S + 2 of shore. */
function findTooMuchLand({ design, board: { width, height } }: Request, values: readonly number[]): string | undefined {
  const land = sumOf(values);
  const sea = width * height - land;
  const shore = design.numbersPerIsland >= 2 ? 0 : sumOf(values.map((area) => 2 * Math.ceil(2 * Math.sqrt(area))));
  if (sea > 0 && shore <= 2 * (width + height) + 2 * sea + 2) return undefined;
  return `The numbers ask for ${land} cells of land, which leaves too little sea on a ${width}x${height} board.`;
}

/** For numbers that are all the clues there are. An island of A cells stops at most 2A + 2 pools. */
function findWrongCount(
  { options, design, pinned: { size: pinned } }: Request,
  wanted: readonly number[],
): string | undefined {
  const { width, height, exactLayout, symmetry } = options;
  const count = wanted.length;
  if ((exactLayout && pinned < count) || (pinned > count && design.numbersPerIsland > 0))
    return `The layout has ${pinned} clues, but there are ${count} numbers to have once each.`;
  if (design.numbersPerIsland === 0) return undefined;
  if (count % design.numbersPerIsland !== 0)
    return `Each island has ${design.numbersPerIsland} clues, so there cannot be ${count} in all.`;
  // A cell on the mirror or at the centre is its own image, and only an odd side has those.
  const isOdd = width % 2 === 1 && (symmetry === "mirror" || height % 2 === 1);
  const spare = symmetry ? count % (symmetry === "rotate90" ? 4 : 2) : 0;
  if (spare > (isOdd ? 1 : 0))
    return `${count} clues cannot have the symmetry ${symmetry} on a ${width}x${height} board.`;
  const land = sumOf(wanted);
  const mostStopped = 2 * land + (2 * count) / design.numbersPerIsland;
  return land < (width >> 1) * (height >> 1) || mostStopped < (width - 1) * (height - 1)
    ? `The numbers give ${land} cells of land, too few to keep a ${width}x${height} board free of pools.`
    : undefined;
}

/**
 * Clues that are all alike give their symmetry to an only solution. In the middle of an even board, cells then touch
 * their own images, so land there is an island that is its own image, and has all the images of its clues.
 */
function findMiddlePool({ options, design: { numbersPerIsland } }: Request): string | undefined {
  const { family, width, height, symmetry, numbers, minIsland = 1, maxIsland } = options;
  const isAlike = new Set(numbers).size === 1 || (numbersPerIsland === 1 && minIsland === maxIsland);
  const images = symmetry === "rotate90" ? 4 : symmetry === "mirror" ? 2 : 0;
  if (numbersPerIsland === 0 || !isAlike || images <= numbersPerIsland || width % 2 === 1 || height === 1)
    return undefined;
  return (
    `With one number and the symmetry ${symmetry}, no ${width}x${height} chart of ${family} is unique: ` +
    "its middle would be a pool. Try an odd width, a second number or rotate180."
  );
}
