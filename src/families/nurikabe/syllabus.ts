import type { Syllabus } from "../../model/lesson.js";

export const syllabus: Syllabus = {
  first: ["island-of-one", "finished-island", "island-exit", "sea-exit"],
  firstIsland: 3,
  topics: [
    { technique: "between-islands", from: 0, isVital: true },
    { technique: "avoid-pool", from: 8, isVital: true },
    { technique: "last-cell-diagonal", from: 13, isVital: true },
    { technique: "out-of-reach", from: 14, isVital: true },
    { technique: "sea-pocket", from: 15 },
    { technique: "dead-end", from: 16 },
    { technique: "pool-owner", from: 18, isVital: true },
    { technique: "tight-room", from: 24 },
    { technique: "sea-sparing-shape", from: 32, isVital: true },
    { technique: "stretched-island", from: 50 },
    { technique: "next-cells", from: 80, isVital: true },
    { technique: "two-islands", from: 95, isVital: true },
    { technique: "who-stops-the-pool", from: 115 },
    { technique: "island-and-pool", from: 125 },
    { technique: "what-if", from: 130 },
    { technique: "long-what-if", from: 170, isVital: true },
  ],
};
