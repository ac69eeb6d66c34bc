import type { Placements } from "../../independent/placements.js";

export const placements: Placements = {};
