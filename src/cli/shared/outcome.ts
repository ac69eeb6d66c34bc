export const EXIT_CODES = { ok: 0, undecided: 3, failed: 1, usage: 2, interrupted: 130 } as const;

export type Outcome = keyof typeof EXIT_CODES;

/** From best to worst. */
const OUTCOMES = Object.keys(EXIT_CODES);

let worst: Outcome = "ok";

/** The worst outcome that a command records becomes its exit code. */
export function recordOutcome(outcome: Outcome): void {
  if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(worst)) worst = outcome;
}

export function worstOutcome(): Outcome {
  return worst;
}

/** Gives the exit code, and starts afresh. */
export function takeExitCode(): number {
  const code = EXIT_CODES[worst];
  worst = "ok";
  return code;
}
