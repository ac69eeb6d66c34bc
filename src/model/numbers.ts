export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** So many whole numbers, from `first` up. */
export function sequence(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
