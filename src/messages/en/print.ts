// The words of books, their covers, booklets and pictures.

import type { Catalogue } from "../../model/message.js";
import { by, choose, ifAny } from "../parts.js";
import { counted } from "./phrases.js";

const grade = (arg: string): string => choose(arg, { easy: "easy", medium: "medium", hard: "hard", other: "expert" });
const sea = choose("family", { pairs: "river", sashikabe: "wall", other: "sea" });
const isState = choose("state", { land: "is land", other: `is ${sea}` });
const pages = by("count", "page {first}", "pages {first}–{last}");
const step = `${choose("kind", { key: "Key step", other: "Step" })} {number}`;

export const print: Catalogue = {
  "print.grade": grade("grade"),
  "print.by": "by {author}",
  "print.untitled": "Island puzzles",
  "print.contents": "Contents",
  "print.introduction": "Introduction",
  "print.how-to-solve": "How to solve {name}",
  "print.puzzles": "Puzzles",
  "print.ungraded": "Ungraded",
  "print.puzzle-count": counted("count", "puzzle"),
  "print.puzzle-range": by("count", "Puzzle {first}", "Puzzles {first} to {last}"),
  "print.answers": "Answers",
  "print.answers-on": `Answers: ${pages}`,

  "print.hints": "Hints",
  "print.hints-on": `Hints: ${pages}`,
  "print.hints.key":
    "A hint says where to look when the easy moves have run out, and which idea will help. The rest is still yours to find. A puzzle's hints stand in the order in which you will need them.",
  "print.hints.cells": `r2c3 means row 2, column 3, counted from the top left. The ideas are explained under “Techniques”, after the hints.`,
  "print.hints.idea": "Idea {number}: {name}.",
  "print.hints.island": `Look at ${choose("islandClue", { none: "the land", many: "the island", pair: "the pair", unknown: "the ?", arrow: "the arrow", circle: "the circle", other: "the {islandClue}" })} at {island}.`,
  "print.hints.stray": "Look at the land at {stray}.",
  "print.hints.square": "Look at the square {square}.",
  "print.hints.water": `Look at the ${sea} at {water}.`,
  "print.hints.clues": "Look at the clues at {clues}.",
  "print.hints.try": "Try {cell} both ways.",
  "print.hints.cut-out": "Look at this part.",
  "print.techniques": "Techniques",
  "print.techniques.key":
    "These are the ideas that this book calls for, easiest first. Each picture is part of a board. Frames mark the cells that the idea settles, and dark corners those that it rests on. A dot is land.",
  "print.techniques.chain":
    "Some ideas try a mark out until it breaks a rule. Numbered diamonds follow the trial: solid for a shaded cell, and hollow for land.",

  "print.cover.badge": by("count", "PUZZLE", "PUZZLES"),
  "print.cover.headline": "Every grid hides a map.",
  "print.cover.blurb":
    "A few clues are all that is left of it. Shade one cell, then the next, and watch the islands take shape. The rules take a minute to learn, and all you need is a pencil.",
  "print.cover.sample": "Try puzzle {number}",
  "print.cover.grades": `From ${grade("from")} to ${grade("to")}`,
  "print.cover.unique": "One answer to each",
  "print.cover.rules": "Rules with pictures",
  "print.cover.hints": "Hints that only nudge",
  "print.cover.answers": "All of the answers",

  "print.rules": "Rules",
  "print.charts": "Charts",
  "print.chart-count": counted("count", "chart"),
  "print.solution": "Solution",
  "print.solutions": "Solutions",
  "print.solutions-on": `${by("charts", "Solution", "Solutions")} on ${pages}`,
  "print.steps": choose("kind", { key: "Key steps", other: "Step by step" }),

  "print.step": step,
  "print.step.continued": `${step}, continued`,
  "print.step.case": `${step}, case {case} of {cases}`,
  "print.step.routine": `Routine first: ${counted("cells", "cell")}`,
  "print.step.suppose": `Suppose {cell} ${isState}.`,
  "print.step.so": `So {cell} ${isState}.`,
  "print.step.beyond": "Some of its cells lie beyond the part shown.",
  "print.step.folded": "The {steps} steps are too many to draw, so the routine ones are folded together.",
  "print.step.contradiction": "Contradiction",
  "print.step.legend": `Frames: what the step settles. Corner flags: what it rests on, or the rule that breaks. Dots: land. Diamonds: a case or a what-if's chain, solid for ${sea}. r2c3: row 2, column 3.`,

  "print.no-solution": `No solution${ifAny("clashing", ": the framed clues clash")}`,
  "print.too-large": "Too large to solve",
  "print.out-of-time": "Not solved in time",
  "print.ending": "Ending {letter}: the framed cells differ",
  "print.forced": "Forced cells",
  "print.forced.key": "Shaded cells and dots are forced.",
  "print.forced.beyond": "Frames: no technique finds these.",
  "print.forced.late": "Frames: not deduced in time.",
  "print.forced.unproved": "Corner flags: not proved open or forced in time.",

  "print.allowed": "Allowed",
  "print.not-allowed": "Not allowed",
  "print.figure.corner": "Two islands that meet only at a corner.",
  "print.figure.split": `The ${sea} is in two pieces.`,
  "print.figure.pool": `The framed cells make a pool in the ${sea}.`,
  "print.example": "A worked example",
  "print.example.advice": "Shade only what you are sure of, and put a dot in each cell that you know to be land.",
  "print.example.puzzle": "The puzzle",
  "print.example.answer": "The answer",
  "print.example.nurikabe.1": "The 1 is a whole island already, so both its neighbours are sea.",
  "print.example.nurikabe.2": "Four cells are too far from the 2 and too far from the 3. Nothing can make them land.",
  "print.example.nurikabe.3":
    "The bottom right square needs some land, or it is a pool. The 3 must stretch straight down to it.",
  "print.example.nurikabe.4": "If the 2 grew to the right, it would part the sea in two. So it grows upward.",
  "print.example.pairs.1": "The two 1s that touch make an island of 2. It is full, so the river runs around it.",
  "print.example.pairs.2":
    "That leaves the 1 and the 3. Their four cells are just enough to link them, so all else is river.",
  "print.example.pairs.3":
    "Of the two routes, the upper one would strand the river at the bottom left. The island takes the lower.",
  "print.example.sashikabe.1":
    "The arrow is the tip of an arm. Its island goes on below it, with wall behind it and beside it.",
  "print.example.sashikabe.2":
    "That arm uses three of the circle's five cells. The other two go to the right, and the wall closes in.",
  "print.example.sashikabe.3":
    "The wall in the top left corner has one way out, and so has the wall in the bottom right.",
  "print.example.sashikabe.4":
    "The plain circle can only send its arms left and up. The cell between them is wall, or the L would be thick.",
  "print.example.arrows.1":
    "Each arrow is the tip of an arm. The cell ahead of it is land, and its other neighbours are wall.",
  "print.example.arrows.2": "The wall in the top left corner has one way out, and so has the wall in the bottom right.",
  "print.example.arrows.3":
    "The two pieces of wall can meet in only one cell. The lower island can only bend to the left.",
  "print.example.arrows.4": "The other two arms can only grow into the corner, where they make one L.",
  "print.example.numbers.1":
    "Each circle is a bend. The 4 can only send its arms up and right, and one arm of the 3 must go left.",
  "print.example.numbers.2":
    "An L is one cell wide, and an L of 3 has arms of one cell. That puts wall beside both islands.",
  "print.example.numbers.3":
    "No L can cover the first two cells of the top row. To stop a pool there, the 4 takes its last cell upward.",
  "print.example.numbers.4":
    "No L can cover the bottom right corner either. To stop a pool there, the 3 bends downward.",
};
