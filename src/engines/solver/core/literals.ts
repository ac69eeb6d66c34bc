/** Twice a variable for "it holds", and one more for "it does not". */
export type Literal = number;

export function holds(variable: number): Literal {
  return variable << 1;
}

export function fails(variable: number): Literal {
  return (variable << 1) | 1;
}

export function not(literal: Literal): Literal {
  return literal ^ 1;
}

export function variableOf(literal: Literal): number {
  return literal >> 1;
}

export function isPositive(literal: Literal): boolean {
  return (literal & 1) === 0;
}

/** Variable 0 is never opened, so it is false for good. */
export const NEVER: Literal = 0;
export const ALWAYS: Literal = 1;
