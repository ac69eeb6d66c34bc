import { by, choose, ifAny, landAndSea, type TechniqueTexts } from "../parts.js";
import { counted, rules, TALLY, VERDICT } from "./phrases.js";

/** "the arrow at r1c1", from the two arguments that name a group. */
function group(the: "the" | "The"): string {
  const forms = {
    none: "island",
    many: "island",
    unknown: "?",
    arrow: "arrow",
    circle: "circle",
    other: "circled {islandClue}",
  };
  return `${the} ${choose("islandClue", forms)} at {island}`;
}

const island = group("the");
const Island = group("The");
const areWall = `${by("seaCount", "it is", "they are")} wall`;
const settled = landAndSea(
  `{land} ${by("landCount", "is part of an island", "are island cells")}`,
  ", and ",
  `{sea} ${by("seaCount", "is", "are")} wall`,
);
const arm = choose("way", { up: "vertical", down: "vertical", other: "horizontal" });
const direction = choose("way", { up: "up", down: "down", left: "left", other: "right" });
const ways = by("cases", "just one way", "one of these {cases} ways");
const takes = (role: string): string =>
  choose(`${role}End`, {
    stopped: "stops where it is",
    finished: `takes {${role}} and ends there`,
    other: `takes {${role}}`,
  });
const way = choose("kind", {
  sea: "The wall runs through {cells}",
  land: `It ${takes("cells")}`,
  other: `An L ${takes("cells")}`,
});
const middle = choose("middleKind", {
  land: ` Then the island at {middleAt} ${takes("middle")}.`,
  square: ` Then, to stop a pool in {middleAt}, another L ${takes("middle")}.`,
  other: "",
});
const fits = `${Island} can be part of an L in ${by("cases", "just one way", "{cases} ways")}. ${TALLY} ${settled}.`;

export const sashikabe: Record<string, string> = {
  title: "Sashikabe",
  ...rules("wall", {
    "rule.shape":
      "Every island is an L, one cell wide: a bend and two straight arms, each at least one cell long. It may have one clue, several or none.",
    "rule.circle": "An empty circle is the bend of an L of any size.",
    "rule.number": "A circled number is the bend of an L, and says how many cells the L has in all.",
    "rule.arrow": "An arrow is the tip of an arm, and points along the arm to the bend.",
    "rule.unknown": "A question mark says only that its cell is land.",
  }),
  "word.sea": "wall",
  "word.land": "island",

  "arrow-tip": "The arrow at {arrow} is the tip of an arm, so it has wall behind and beside it: {sea}.",
  "arrow-step": "The arrow at {arrow} points along its arm, so the arm takes {land}.",
  "bend-arm": `The circle at {circle} needs a ${arm} arm, which cannot go ${direction}. So it takes {land}.`,
  "bend-arm.taken": `The circle at {circle} already has its ${arm} arm, going ${direction}. So {sea} is wall.`,
  "finished-l": "The L at {circle} has all its {size} cells, so the wall runs round it: {sea}.",
  "no-branch": `${Island} would branch, thicken or bend twice if it took ${by("seaCount", "", "any of ")}{sea}. So ${areWall}.`,
  "clue-clash": `No L that takes ${by("seaCount", "", "any of ")}{sea} can agree with the ${by("clueCount", "clue", "clues")} at {clues}. So ${areWall}.`,
  "l-exit": `${Island} is not yet a whole L, and has only one way to grow. So it takes {land}.`,
  "avoid-pool": "Three cells of the square {square} are wall. A fourth would make a pool, so an island takes {land}.",
  "sea-exit": "The wall at {water} must join the rest, and its only way out is {sea}. So that is wall.",
  "walled-cell": "The wall closes in {sea}, and one cell cannot be an L. So it is wall.",
  "sea-pocket": "An island at {sea} would shut the wall at {water} in a pocket, so that cell is wall.",

  "arm-length": fits,
  "no-l-fits": "No L that fits the marks and clues can cover {sea}, so it is wall.",
  landlocked: `The islands shut the wall out of {land}, so ${by("landCount", "it is part of an island", "they are island cells")}.`,
  "edge-to-edge":
    "An island at {sea} would finish a chain of islands from edge to edge, and cut off the wall at {water}. So that cell is wall.",
  "sea-cut": "An island at {sea} would cut the wall at {water} off from the rest, so that cell is wall.",

  "unmarked-island": `No clue can reach the square {square}, so an L with no clue must stop a pool there, in ${ways}. ${TALLY} ${settled}.`,
  "every-l": fits,
  "pool-l": `Some L must stop a pool in {square}, in ${ways}. ${TALLY} ${settled}.`,
  "sea-sparing-l": fits,
  "cases.land": `${Island} must go on in ${ways}. ${TALLY} ${settled}.`,
  "cases.sea": `The wall at {water} must run on in ${ways}. ${TALLY} ${settled}.`,
  "cases.square": `Some L must stop a pool in {square}, in ${ways}. ${TALLY} ${settled}.`,
  "cases.cell": `${by("cases", "An island at {cell} would break a rule", "An L could take {cell} in {cases} ways, and each fails")}, so that cell is wall.`,
  "what-if": `Suppose that ${landAndSea("{land} is wall", "", "an island takes {sea}")}. A rule then breaks ${ifAny("links", `after ${counted("links", "step")}`, "at once")}, so ${settled}.`,
  search: `A complete search, which gives no reason to follow, finds that ${settled}.`,

  "case.shape": `${ifAny("count", "The L takes {cells} and ends there", "The L stays as it is")}.${VERDICT}`,
  "case.bend": `The L ${ifAny("count", "takes {cells}", "keeps its turn")}, and its arms may run on.`,
  "case.way": `${way}.${VERDICT}`,
  "case.way.land": `${way}.${middle} Then ${island} ${takes("next")}.${VERDICT}`,
  "case.way.sea": `${way}.${middle} Then the wall at {water} gets out through {next}.${VERDICT}`,
  "case.way.square": `${way}.${middle} Then, to stop a pool in {square}, another L ${takes("next")}.${VERDICT}`,

  "fault.pool": "The square {square} is all wall, which makes a pool.",
  "fault.unstoppable-pool": "No L can cover {cells}, so the square {square} is a pool.",
  "fault.split-sea": "The wall at {water} is cut off from the rest.",
  "fault.not-an-l": `${Island} branches, is thick or bends twice.`,
  "fault.contradicted-clue": "The island at {island} cannot become an L that agrees with its clues.",
  "fault.blocked-clue": `${Island} has no way for an arm to go.`,
  "fault.walled-in": `${Island} is shut in before its L is whole.`,
  "fault.no-l-fits": `No L fits ${island}.`,
  "fault.clue-in-sea": "The clue at {cell} is marked as wall, but every clue stands on an island.",

  correction: `The mark at {land}{sea} is wrong: that cell is ${landAndSea("part of an island, not wall", "", "wall, not part of an island")}.`,
};

export const sashikabeTechniques: TechniqueTexts = {
  "arrow-tip": [
    "Around an arrow's tip",
    "An arrow is the end of an arm, so the cells behind it and on both sides are wall.",
  ],
  "arrow-step": ["An arrow's first step", "An arrow's arm takes the cell that it points at."],
  "bend-arm": ["A bend with one way for an arm", "Of two opposite cells beside a circle, an arm takes exactly one."],
  "finished-l": ["A finished L", "An L that has the area in its circle has wall all round it."],
  "no-branch": [
    "No branch and no thick shape",
    "A cell that would give an island a branch, a 2x2 block or a second bend is wall.",
  ],
  "clue-clash": [
    "A cell that would defy a clue",
    "A cell that would put a bend off its circle, overfill a number or join clues that disagree is wall.",
  ],
  "l-exit": [
    "An unfinished L's only exit",
    "An island that is not yet a whole L, and has one open cell beside it, takes that cell.",
  ],
  "avoid-pool": ["Avoid a pool", "An island takes the last cell of a 2x2 square whose other three are wall."],
  "sea-exit": ["The wall's only exit", "A part of the wall that has one open cell beside it runs through that cell."],
  "walled-cell": [
    "A walled-in cell",
    "A cell with wall on every side is wall, and one with islands on every side is not.",
  ],
  "sea-pocket": ["A pocket of wall", "The one way out of a small pocket that holds some wall is wall."],
  "arm-length": [
    "An arm's forced length",
    "From a known bend or an arrow, an arm runs at least as far as the number and the room for the other arm demand.",
  ],
  "no-l-fits": ["A cell that no L fits", "A cell that no L can cover, given the marks and clues, is wall."],
  landlocked: ["A cell that the wall cannot reach", "A cell that islands shut off from the wall is part of an island."],
  "edge-to-edge": [
    "Islands from edge to edge",
    "A cell is wall if an island there would finish a chain from edge to edge with wall on both sides.",
  ],
  "sea-cut": ["A cell that would cut the wall", "A cell on every route between two parts of the wall is wall."],
  "unmarked-island": [
    "An unmarked island forced by a pool",
    "A would-be pool that no clue's L can reach needs an L with no clue, and all that fit agree on a cell.",
  ],
  "every-l": ["What every L shares", "The few Ls that fit an island whose bend is unknown agree on a cell."],
  "pool-l": [
    "An L that must stop a pool",
    "The few Ls that can get into a 2x2 square that is half wall agree on a cell.",
  ],
  "sea-sparing-l": [
    "Ls that spare the wall",
    "Of an island's few Ls, those that neither split the wall nor leave a pool agree on a cell.",
  ],
  "wrong-turn": [
    "A wrong turn",
    "A cell beside an island is wall if taking it would at once crowd out a neighbour or leave a pool.",
  ],
  "next-cells": [
    "An L's next cells",
    "Of the ways in which a clue's L can take its next few cells, those that break no rule agree on a cell.",
  ],
  "who-takes-it": [
    "Whose cell is it",
    "Of the ways in which island cells with no clue can become an L, those that break no rule agree on a cell.",
  ],
  "who-stops-the-pool": [
    "Who stops the pool",
    "Of the ways in which an L can get into a square that is half wall, those that break no rule agree on a cell.",
  ],
  "sea-route": [
    "The wall's few ways out",
    "Of the ways in which a hemmed-in part of the wall can run on, those that break no rule agree on a cell.",
  ],
  "no-taker": ["A cell with no taker", "A cell is wall if each way in which an L could take it breaks a rule."],
  "two-islands": [
    "Two Ls together",
    "An L fails if a neighbour that it crowds then has no good way to go on, and the other Ls agree on a cell.",
  ],
  "island-and-sea": [
    "An L and the wall beside it",
    "An L fails if the wall that it hems in then has no good way out, and the other Ls agree on a cell.",
  ],
  "island-and-pool": [
    "An L and the pool beside it",
    "An L fails if the pool that its wall begins cannot then be stopped, and the other Ls agree on a cell.",
  ],
  "knock-on": [
    "A knock-on",
    "An L fails if each way in which it makes a neighbour finish leaves a third thing no good way, in at most 8 cases.",
  ],
};
