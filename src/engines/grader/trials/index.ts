import type { Technique } from "../reasoning.js";
import { search } from "./search.js";
import { deepWhatIf, longWhatIf, shortWhatIf } from "./what-ifs.js";

/** What every family falls back on when its named techniques run out. Each finds one step at a time. */
export const TRIALS: readonly Technique[] = [shortWhatIf, longWhatIf, deepWhatIf, search];
