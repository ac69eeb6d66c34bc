import type { Reasoning } from "../../deduce/reasoning.js";

export const reasoning: Reasoning = {};
