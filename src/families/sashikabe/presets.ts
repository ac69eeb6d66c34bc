import type { ChartOptions } from "../../model/options.js";

export const presets: Readonly<Record<string, ChartOptions>> = {
  "sashikabe-4x4": { family: "sashikabe", style: "plain", width: 4, height: 4, minimal: true },
  "sashikabe-5x4": { family: "sashikabe", style: "plain", width: 5, height: 4, minimal: true },
  "sashikabe-5x5": { family: "sashikabe", style: "plain", width: 5, height: 5, minimal: true },
};
