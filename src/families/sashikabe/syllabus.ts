import type { Syllabus } from "../../model/lesson.js";

export const syllabus: Syllabus = {
  first: ["arrow-tip", "arrow-step", "no-branch", "sea-exit"],
  firstIsland: 4,
  topics: [
    { technique: "l-exit", from: 0, isVital: true },
    { technique: "bend-arm", from: 7, isVital: true },
    { technique: "avoid-pool", from: 11, isVital: true },
    { technique: "finished-l", from: 13 },
    { technique: "clue-clash", from: 13, isVital: true },
    { technique: "arm-length", from: 15, isVital: true },
    { technique: "no-l-fits", from: 24, isVital: true },
    { technique: "pool-l", from: 30, isVital: true },
    { technique: "sea-sparing-l", from: 50 },
    { technique: "next-cells", from: 80, isVital: true },
    { technique: "two-islands", from: 90, isVital: true },
    { technique: "what-if", from: 130 },
    { technique: "long-what-if", from: 170, isVital: true },
  ],
};
