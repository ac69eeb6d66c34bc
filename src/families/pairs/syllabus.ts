import type { Syllabus } from "../../model/lesson.js";

export const syllabus: Syllabus = {
  first: ["finished-island", "island-exit"],
  firstIsland: 3,
  topics: [
    { technique: "sea-exit", from: 0, isVital: true },
    { technique: "overfull-join", from: 0, isVital: true },
    { technique: "avoid-pool", from: 8, isVital: true },
    { technique: "between-islands", from: 13, isVital: true },
    { technique: "unreachable", from: 16, isVital: true },
    { technique: "sea-pocket", from: 24 },
    { technique: "pool-owner", from: 28, isVital: true },
    { technique: "stray-owner", from: 34 },
    { technique: "only-partner", from: 38, isVital: true },
    { technique: "sea-sparing-shape", from: 48, isVital: true },
    { technique: "stretched-island", from: 58 },
    { technique: "edge-to-edge", from: 76 },
    { technique: "partner-elsewhere", from: 76 },
    { technique: "next-cells", from: 80, isVital: true },
    { technique: "two-islands", from: 95, isVital: true },
    { technique: "what-if", from: 130 },
    { technique: "long-what-if", from: 170, isVital: true },
  ],
};
