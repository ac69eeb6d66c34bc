import { type Game, type GameAction, listTechniques, type TechniqueInfo } from "../../index.js";
import { TOOLS } from "../../page/data/marks.js";
import type { Trouble } from "../../page/store.js";
import { capitalised } from "../../page/words.js";
import type { PageChart } from "../data/page.js";
import type { Entry } from "./catalog.js";
import type { Standing } from "./records.js";

export const STANDINGS: Readonly<Record<Standing, string>> = {
  first: "First try",
  aided: "Aided",
  practice: "Practice",
};

export const TIMINGS: Readonly<Record<Game["timing"], string>> = {
  relaxed: "No clock is on show. Your time and the hints you used appear at the end.",
  "one-sitting":
    "Only a first attempt in one sitting sets a record. Once you leave, reload or restart, it is practice.",
  running: "The clock starts when you open a chart. It runs on through a restart, a reload and any time away.",
};

export const FAULTS: Readonly<Record<NonNullable<PageChart["fault"]>, { label: string; text: string }>> = {
  multiple: {
    label: "Ambiguous",
    text: "This draft has more than one solution. Any of them finishes it, but there are no hints.",
  },
  none: { label: "No solution", text: "This draft has no solution. You can mark it, but it cannot be finished." },
  undecided: {
    label: "Unproven",
    text: "The solver could not decide this chart, so it may not have exactly one solution.",
  },
  invalid: { label: "Invalid", text: "This chart is not well formed, so it cannot be played." },
};

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked: "This browser blocks storage, so play lasts only until the page closes.",
  full: "The browser's storage is full. New play is saved once there is room.",
  damaged: "Some saved play was damaged and has been set aside.",
  newer: "Some saved play comes from a newer Skerry. It is left as it is, and play that would replace it is not saved.",
};

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

export function shelfName(title: string): string {
  return capitalised(title).replace(/(?<=\d)x(?=\d)/g, "×");
}

/** The techniques that a level brings in. Those of another grader may be unknown here. */
export function lessonsOf({ family, teaches = [] }: PageChart): TechniqueInfo[] {
  const known = teaches.length > 0 ? listTechniques(family) : [];
  return teaches.flatMap((id) => known.find((technique) => technique.id === id) ?? []);
}

export function titleOf({ chart, shelfTitle, number }: Entry): string {
  if (chart.level) return chart.title ? `Level ${number} · ${chart.title}` : `Level ${number}`;
  return chart.title || `${shelfName(shelfTitle)} · No. ${number}`;
}

const ACTIONS: Readonly<Partial<Record<GameAction, string>>> = {
  "next-tool": "Next tool",
  back: "Cancel or go back",
  "focus-board": "Go to the board",
  "switch-focus": "Switch between board and buttons",
};

export function actionWords(game: Game, action: GameAction): string {
  for (const tool of TOOLS) {
    if (action === `mark-${tool}`) return game.tools[tool];
    if (action === `pick-${tool}`) return `Pick ${game.tools[tool]}`;
  }
  if (action === "apply") return game.pointer === "cycle" ? "Next mark" : "Use the tool";
  return ACTIONS[action] ?? capitalised(action);
}

const KEYS: Readonly<Record<string, string>> = { " ": "Space", ".": ". (dot)" };

export function keyWords(key: string): string {
  return KEYS[key] ?? capitalised(key);
}
