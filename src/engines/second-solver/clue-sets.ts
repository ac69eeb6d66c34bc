import { type Clue, type Ending, numberOn } from "../../model/chart.js";
import { islandsOf } from "../../model/grid.js";
import type { ChartOptions, ClueKind } from "../../model/options.js";
import { inReadingOrder } from "../../model/orientation.js";
import type { Random } from "../../model/random.js";
import type { Placements } from "./placements.js";

export interface ClueSetWishes extends Pick<ChartOptions, "unmarked" | "clueKinds"> {
  /** No clue can be dropped without losing uniqueness. True by default. */
  readonly minimal?: boolean;
}

/** For each island, the ways to clue it. */
type Choices = readonly (readonly Clue[])[][];

function kindOf(clue: Clue): ClueKind {
  if (numberOn(clue) !== undefined) return "number";
  return clue.type === "arrow" ? "arrow" : "circle";
}

/** How much a set of clues tells: a number in a circle is one more fact. */
function factsIn(clues: readonly Clue[]): number {
  return clues.length + clues.filter((clue) => numberOn(clue) !== undefined).length;
}

/** The sparest come first, so that the first unique clue set met is seldom other than minimal. */
function choicesFor(placements: Placements, ending: Ending, wishes: ClueSetWishes, random: Random): Choices {
  const isAllowed = (clues: readonly Clue[]): boolean =>
    (clues.length > 0 || wishes.unmarked !== "forbidden") &&
    clues.every((clue) => wishes.clueKinds?.includes(kindOf(clue)) ?? true);
  return random
    .shuffle(islandsOf(ending))
    .map((cells) => random.shuffle([...placements.cluings(cells)].filter(isAllowed)))
    .map((cluings) => cluings.sort((a, b) => factsIn(a) - factsIn(b)));
}

/** Parts the clue sets that leave an island unmarked by the first island that they so leave. */
function withAnUnmarkedIsland(choices: Choices): Choices[] {
  return choices.map((_, unmarked) =>
    choices.map((cluings, island) =>
      island > unmarked ? cluings : cluings.filter((clues) => (clues.length === 0) === (island === unmarked)),
    ),
  );
}

/** Every clue set, as wished, with which an ending is the only solution. The order depends on `random` alone. */
export function* listClueSets(
  placements: Placements,
  ending: Ending,
  wishes: ClueSetWishes,
  random: Random,
  isUnique: (clues: readonly Clue[]) => boolean,
): Generator<Clue[]> {
  const isMinimal = (clues: readonly Clue[]): boolean =>
    clues.every((_, dropped) => !isUnique(clues.toSpliced(dropped, 1)));

  function* complete(chosen: readonly Clue[], rest: Choices): Generator<Clue[]> {
    if (rest.length === 0) {
      if (isUnique(chosen) && (wishes.minimal === false || isMinimal(chosen))) yield chosen.toSorted(inReadingOrder);
      return;
    }
    // Where clues only ever rule endings out, none can do what the fullest cannot.
    const fullest = rest.flatMap((cluings) => cluings[cluings.length - 1]);
    if (placements.cluesAreOptional && !isUnique([...chosen, ...fullest])) return;
    for (const clues of rest[0]) yield* complete([...chosen, ...clues], rest.slice(1));
  }

  const choices = choicesFor(placements, ending, wishes, random);
  for (const part of wishes.unmarked === "required" ? withAnUnmarkedIsland(choices) : [choices]) {
    if (part.every((cluings) => cluings.length > 0)) yield* complete([], part);
  }
}
