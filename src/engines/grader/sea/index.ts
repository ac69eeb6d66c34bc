import type { Technique } from "../reasoning.js";
import { avoidPool } from "./avoid-pool.js";
import { edgeToEdge } from "./edge-to-edge.js";
import { landlocked } from "./landlocked.js";
import { seaCut } from "./sea-cut.js";
import { seaExit } from "./sea-exit.js";

export const EASY_SEA_TECHNIQUES: readonly Technique[] = [avoidPool, seaExit];
export const MEDIUM_SEA_TECHNIQUES: readonly Technique[] = [landlocked, edgeToEdge, seaCut];
