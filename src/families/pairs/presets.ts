import type { ChartOptions } from "../../model/options.js";

export const presets: Readonly<Record<string, ChartOptions>> = {
  "pairs-5x5": { family: "pairs", style: "plain", width: 5, height: 5, grade: "easy" },
  "pairs-6x6": { family: "pairs", style: "plain", width: 6, height: 6, grade: "medium", partnerChoice: true },
  "pairs-7x7": {
    family: "pairs",
    style: "plain",
    width: 7,
    height: 7,
    grade: "hard",
    partnerChoice: true,
    misleadingPartner: true,
  },
};
