import type { Technique } from "../reasoning.js";
import { deepWhatIf } from "./deep-what-if.js";
import { longWhatIf } from "./long-what-if.js";
import { search } from "./search.js";
import { shortWhatIf } from "./short-what-if.js";

/** What every family falls back on when its named techniques run out. */
export const TRIALS: readonly Technique[] = [shortWhatIf, longWhatIf, deepWhatIf, search];
