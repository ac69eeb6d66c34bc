// Nurikabe and Pairs, whose islands take their area from numbers.

import { by, choose, ifAny, landAndSea, type TechniqueTexts } from "../parts.js";
import { counted, rules, TALLY, VERDICT } from "./phrases.js";

/** "the 4 at r1c1", from the two arguments that name a group. */
function group(role: string, the: "the" | "The"): string {
  const forms = { none: "land at", unknown: "? at", many: "island at", pair: "pair", other: `{${role}Clue} at` };
  return `${the} ${choose(`${role}Clue`, forms)} {${role}}`;
}

const island = group("island", "the");
const Island = group("island", "The");
const partner = group("partner", "the");
const isLand = `${by("landCount", "it is", "they are")} land`;
const usesAndBorders = landAndSea("uses {land}", " and ", "borders {sea}");

/** The sentences that the two games share. `sea` is what a game calls its water, and `number` its clues. */
function sentencesOf(sea: string, number: string): Record<string, string> {
  const isSea = `${by("seaCount", "it is", "they are")} ${sea}`;
  const settled = landAndSea(
    `{land} ${by("landCount", "is", "are")} land`,
    ", and ",
    `{sea} ${by("seaCount", "is", "are")} ${sea}`,
  );
  const squares = `stop a pool in ${by("squareCount", "", "each of ")}{squares}`;
  const duties = `${ifAny("strayCount", `take in the land at {strays}${ifAny("squareCount", " and ")}`)}${ifAny("squareCount", squares)}`;
  const takes = (role: string): string =>
    choose(`${role}End`, {
      stopped: "stops where it is",
      finished: `takes {${role}} and is finished`,
      other: `takes {${role}}`,
    });
  const way = choose("kind", {
    sea: `The ${sea} flows through {cells}`,
    land: `It ${takes("cells")}`,
    other: `An island ${takes("cells")}`,
  });
  const middle = choose("middleKind", {
    land: ` Then the island at {middleAt} ${takes("middle")}.`,
    square: ` Then, to stop a pool in {middleAt}, another island ${takes("middle")}.`,
    other: "",
  });
  return {
    "word.sea": sea,
    "word.land": "land",

    "avoid-pool": `Three cells of the square {square} are ${sea}. A fourth would make a pool, so {land} is land.`,
    "sea-exit": `The ${sea} at {water} must join the rest, and its only way out is {sea}. So that is ${sea}.`,
    "sea-exit.total": `The ${sea} must grow to {total} cells, and its only way on from {water} is {sea}. So that is ${sea}.`,
    "walled-cell": `The ${sea} closes in {sea}, and no ${number} can get in. So it is ${sea}.`,
    "finished-island": `${Island} has all its {size} cells, so the ${sea} runs round it: {sea}.`,
    "island-exit": `${Island} needs {need} more ${by("need", "cell", "cells")}, and its only way out is {land}. So that is land.`,
    "island-exit.least": `${Island} needs at least {need} more ${by("need", "cell", "cells")}, and its only way out is {land}. So that is land.`,
    "overfull-join": `Land at {sea} would join {parts} into an island of {size} cells that may have only {allowed}. So it is ${sea}.`,
    "last-cell-diagonal": `${Island} ends at {one} or at {other}. Either way it borders {sea}, so ${isSea}.`,
    "out-of-reach": `Every unfinished island is too far from {sea}, so ${isSea}.`,
    "dead-end": `${Island} needs {need} more ${by("need", "cell", "cells")}. Every way out but {land} ends too soon, so ${isLand}.`,
    "sea-pocket": `Land at {sea} would shut the ${sea} at {water} in a pocket, so it is ${sea}.`,

    unreachable: `No island can get to {sea} with the cells that it has left, and keep clear of the others. So ${isSea}.`,
    landlocked: `Land shuts the ${sea} out of {land}, so ${isLand}.`,
    "edge-to-edge": `Land at {sea} would finish a chain from edge to edge, and cut off the ${sea} at {water}. So it is ${sea}.`,
    "sea-cut": `Land at {sea} would cut the ${sea} at {water} off from the rest, so it is ${sea}.`,
    "tight-room": `${Island} needs {need} more ${by("need", "cell", "cells")}, and cannot find room without {land}. So ${isLand}.`,
    "stray-owner": `Only ${island} can reach the land at {stray}. Every shape that does ${usesAndBorders}, so ${settled}.`,
    "pool-owner": `Only ${island} can stop a pool in {square}. Every route there takes {land}, so ${isLand}.`,

    "every-shape": `${Island} has ${by("cases", "just one shape", "{cases} shapes")} open to it. ${TALLY} ${settled}.`,
    "sea-sparing-shape": `${Island} has ${counted("cases", "shape")} open to it. ${TALLY} ${settled}.`,
    "shared-route": `The land at {stray} can be reached only from {clues}. Every route to it takes {land}, so ${isLand}.`,
    "stretched-island": `Only ${island} can ${duties}. That leaves it too few cells for {sea}, which no other island can reach. So ${isSea}.`,
    "stretched-island.several": `Each of the {cases} islands that could reach {sea} is needed elsewhere, so it is ${sea}.`,
    "dutiful-shape": `Only ${island} can ${duties}. It has ${by("cases", "just one shape that does", "{cases} shapes that do")}. ${TALLY} ${settled}.`,
    "cases.land": `${Island} must go on in ${by("cases", "just one way", "one of these {cases} ways")}. ${TALLY} ${settled}.`,
    "cases.sea": `The ${sea} at {water} must flow on in ${by("cases", "just one way", "one of these {cases} ways")}. ${TALLY} ${settled}.`,
    "cases.square": `Some island must stop a pool in {square}, in ${by("cases", "just one way", "one of these {cases} ways")}. ${TALLY} ${settled}.`,
    "cases.cell": `${by("cases", "Land at {cell} would break a rule", "An island could take {cell} in {cases} ways, and each fails")}, so it is ${sea}.`,
    "what-if": `Suppose that ${landAndSea(`{land} is ${sea}`, "", "{sea} is land")}. A rule then breaks ${ifAny("links", `after ${counted("links", "step")}`, "at once")}, so ${settled}.`,
    search: `A complete search, which gives no reason to follow, finds that ${settled}.`,

    "case.shape": `It takes {cells}.${VERDICT}`,
    "case.busy": `${Island} must ${duties}, which no other island can do. It then has too few cells left.`,
    "case.way": `${way}.${VERDICT}`,
    "case.way.land": `${way}.${middle} Then ${island} ${takes("next")}.${VERDICT}`,
    "case.way.sea": `${way}.${middle} Then the ${sea} at {water} gets out through {next}.${VERDICT}`,
    "case.way.square": `${way}.${middle} Then, to stop a pool in {square}, another island ${takes("next")}.${VERDICT}`,

    "fault.pool": `The square {square} is all ${sea}, which makes a pool.`,
    "fault.unstoppable-pool": "No island can reach {cells}, so the square {square} is a pool.",
    "fault.split-sea": `The ${sea} at {water} is cut off from the rest.`,
    "fault.too-large": `${Island} has {size} cells, but may have only {allowed}.`,
    "fault.cramped": `${Island} has no room to grow to its area.`,
    "fault.stranded": "No island can reach the land at {stray}.",
    "fault.walled-in": `${Island} is walled in, with room for only ${counted("room", "cell")}.`,
    "fault.walled-in.need": `${Island} needs {need} more ${by("need", "cell", "cells")}, but is walled in.`,
    "fault.clue-in-sea": `The ${number} at {cell} is marked as ${sea}, but every ${number} stands on land.`,

    correction: `The mark at {land}{sea} is wrong: that cell is ${landAndSea(`land, not ${sea}`, "", `${sea}, not land`)}.`,
  };
}

export const nurikabe: Record<string, string> = {
  title: "Nurikabe",
  ...rules("sea", {
    "rule.area": "Every island holds exactly one number, which says how many cells the island has, its own included.",
    "rule.unknown": "A question mark is a number that you are not told: its island may be of any size.",
  }),
  ...sentencesOf("sea", "number"),
  "island-of-one": "The 1 at {island} is a whole island, so the sea runs round it: {sea}.",
  "between-islands": "Land at {sea} would join the numbers at {clues} in one island, so it is sea.",
  "island-exit.join": `${Island} must join a number, and its only way out is {land}. So that is land.`,
  "fault.many-numbers": "The numbers at {clues} are joined in one island.",
  "fault.walled-in.numbers": `${Island} is walled in with no number.`,
};

const inRiver = landAndSea(
  `{land} ${by("landCount", "is", "are")} land`,
  ", and ",
  `{sea} ${by("seaCount", "is", "are")} river`,
);

export const pairs: Record<string, string> = {
  title: "Pairs Nurikabe",
  ...rules("river", {
    "rule.area":
      "Every island holds exactly two numbers, called stones. Their sum says how many cells the island has, their own included: a 1 and a 2 make an island of three cells.",
    "rule.partners": "You must find which stones belong together. They may be side by side, or far apart.",
  }),
  ...sentencesOf("river", "stone"),
  "between-islands":
    "Land at {sea} would put the stones at {clues} in one island, which holds only two. So it is river.",
  "island-exit.join": `${Island} must join ${choose("islandClue", { none: "two stones", other: "a partner" })}, and its only way out is {land}. So that is land.`,
  "only-partner": `${Island} can pair only with ${partner}. Every island of {area} cells that joins them ${usesAndBorders}, so ${inRiver}.`,
  "partners-left": `${Island} can pair only with the ${by("partnerCount", "stone", "stones")} at {partners}: its other choices fail. In ${by("kept", "the one case", "each case")} that is left, ${inRiver}.`,
  "case.jilts": `It pairs with ${partner}. That fails, as ${island} can reach no other partner.`,
  "case.pairs": `It pairs with ${partner}.`,
  "fault.many-numbers": "The stones at {clues} are joined in one island, which holds only two.",
  "fault.walled-in.numbers": `${Island} is walled in with ${ifAny("numbers", choose("islandClue", { none: "only one stone", other: "no partner" }), "no stone")}.`,
  unreachable: `No two stones that can pair have cells to spare for {sea}. So ${by("seaCount", "it is", "they are")} river.`,
  "fault.unstoppable-pool":
    "No two stones that can pair have cells to spare for {cells}, so the square {square} is a pool.",
  "fault.stranded": "No two stones that can pair have cells to spare for the land at {stray}.",
  "fault.no-partner": `${Island} has no partner that it can join.`,
};

function techniquesOf(sea: string, numbers: string): TechniqueTexts {
  return {
    "finished-island": ["A finished island", `An island that has its full area has the ${sea} all round it.`],
    "between-islands": ["A cell between islands", `A cell that would put too many ${numbers} in one island is ${sea}.`],
    "island-exit": [
      "An island's only exit",
      "Land that must still grow, and has one open cell beside it, takes that cell.",
    ],
    "avoid-pool": ["Avoid a pool", `The last cell of a 2x2 square whose other three are ${sea} is land.`],
    "sea-exit": [
      `The ${sea}'s only exit`,
      `A part of the ${sea} that has one open cell beside it flows through that cell.`,
    ],
    "walled-cell": [
      "A walled-in cell",
      `A cell with the ${sea} on every side is ${sea}, and one with land on every side is land.`,
    ],
    "overfull-join": [
      "A join that is too large",
      `A cell that would join land into an island larger than its ${numbers} allow is ${sea}.`,
    ],
    "last-cell-diagonal": [
      "The diagonal of a last choice",
      `When an island's last cell is one of two, a cell beside both is ${sea}.`,
    ],
    "out-of-reach": ["Out of reach", `A cell that is more steps from every island than that has cells left is ${sea}.`],
    "dead-end": ["A dead end", "An island whose other exits end too soon takes the one that leads on."],
    "sea-pocket": [`A pocket of ${sea}`, `The one way out of a small pocket that holds some of the ${sea} is ${sea}.`],
    unreachable: ["An unreachable cell", `A cell that no island can get to without touching another is ${sea}.`],
    landlocked: ["A landlocked cell", `A cell that land shuts off from the ${sea} is land.`],
    "edge-to-edge": [
      "Land from edge to edge",
      `A cell is ${sea} if land there would finish a chain from edge to edge with ${sea} on both sides.`,
    ],
    "sea-cut": [`A cell that would cut the ${sea}`, `A cell on every route between two parts of the ${sea} is ${sea}.`],
    "tight-room": [
      "An island short of room",
      "A cell without which an island would not have room for its area is land.",
    ],
    "stray-owner": [
      "Stray land with one owner",
      "Land that only one island can reach joins it, by the cells that are on every route.",
    ],
    "pool-owner": [
      "A pool that one island must stop",
      "When only one island can reach a 2x2 square that has no land, cells on every route to it are land.",
    ],
    "every-shape": [
      "What every shape shares",
      `A cell that each of an island's few shapes uses is land, and one that each borders is ${sea}.`,
    ],
    "shared-route": [
      "One way to stray land",
      "A cell that every island would have to take to get to some stray land is land.",
    ],
    "stretched-island": [
      "An island needed elsewhere",
      `An island that alone can reach stray land or a would-be pool spends its cells on that, and what it then cannot reach is ${sea}.`,
    ],
    "dutiful-shape": [
      "Shapes that do what no other island can",
      "The few shapes that get to what only this island can reach agree on a cell.",
    ],
    "sea-sparing-shape": [
      `Shapes that spare the ${sea}`,
      `Of an island's few shapes, those that neither split the ${sea} nor leave a pool agree on a cell.`,
    ],
    "wrong-turn": [
      "A wrong turn",
      `An exit is ${sea} if taking it would at once crowd out a neighbour, strand some land or leave a pool.`,
    ],
    "next-cells": [
      "An island's next cells",
      "Of the ways in which an island can take its next few cells, those that break no rule agree on a cell.",
    ],
    "who-takes-it": [
      "Who takes stray land",
      "Of the ways in which stray land can join an island, those that break no rule agree on a cell.",
    ],
    "who-stops-the-pool": [
      "Who stops the pool",
      `Of the ways in which land can get into a square that is half ${sea}, those that break no rule agree on a cell.`,
    ],
    "sea-route": [
      `The ${sea}'s few ways out`,
      `Of the ways in which a hemmed-in part of the ${sea} can flow on, those that break no rule agree on a cell.`,
    ],
    "no-taker": [
      "A cell with no taker",
      `A cell is ${sea} if each way in which an island could take it breaks a rule.`,
    ],
    "two-islands": [
      "Two islands together",
      "A shape fails if a neighbour that it crowds then has no good way to go on, and the other shapes agree on a cell.",
    ],
    "island-and-sea": [
      `An island and the ${sea} beside it`,
      `A shape fails if the ${sea} that it hems in then has no good way out, and the other shapes agree on a cell.`,
    ],
    "island-and-pool": [
      "An island and the pool beside it",
      "A shape fails if the pool that its shore begins cannot then be stopped, and the other shapes agree on a cell.",
    ],
    "knock-on": [
      "A knock-on",
      "A shape fails if each way in which it makes a neighbour finish leaves a third thing no good way, in at most 8 cases.",
    ],
  };
}

export const nurikabeTechniques: TechniqueTexts = {
  ...techniquesOf("sea", "numbers"),
  "island-of-one": ["An island of 1", "A 1 is a whole island, so the cells beside it are sea."],
  "stop-or-grow": [
    "A ? stops or grows",
    "A ? either stops where it is or takes another cell, and the ways that break no rule agree on a cell.",
  ],
};

export const pairsTechniques: TechniqueTexts = {
  ...techniquesOf("river", "stones"),
  "only-partner": [
    "A stone's only partner",
    "A stone that can reach only one partner joins it, by the cells that are on every route.",
  ],
  "partner-elsewhere": [
    "A partner needed elsewhere",
    "A stone does not take another's only partner, and the choices that it has left agree on a cell.",
  ],
  "river-blocking-pair": [
    "A pairing that would block the river",
    "Two stones do not pair if each of their few shapes would split the river or leave a pool.",
  ],
};
