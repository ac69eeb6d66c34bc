export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Between the two nearest values, in proportion. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = ((sorted.length - 1) * percent) / 100;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function ninetieth(values: readonly number[]): number {
  return percentile(values, 90);
}

export function maximum(values: readonly number[]): number {
  return Math.max(...values);
}

export interface Timed<T> {
  readonly result: T;
  readonly ms: number;
}

export function timed<T>(work: () => T): Timed<T> {
  const started = performance.now();
  const result = work();
  return { result, ms: performance.now() - started };
}

/** Three significant digits, or all of those before the point. */
export function figure(value: number): string {
  return `${value >= 100 ? Math.round(value) : Number(value.toPrecision(3))}`;
}

export function duration(ms: number): string {
  return ms >= 1000 ? `${figure(ms / 1000)} s` : `${figure(ms)} ms`;
}

/** Prints a Markdown table, whose first row is its heading. One with no other row is left out. */
export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  if (rows.length === 1) return;
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [heading, ...body] = rows.map((row) => row.map((text, column) => text.padEnd(widths[column])));
  const lines = [heading, widths.map((width) => "-".repeat(width)), ...body].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
