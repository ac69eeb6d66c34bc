/** A JSON object with the given fields and then `charts`, one entry a line, in pieces. */
export function* jsonWithCharts(fields: object, charts: Iterable<object>): Generator<string> {
  yield "{\n";
  for (const [name, value] of Object.entries(fields)) yield `  "${name}": ${JSON.stringify(value)},\n`;
  yield '  "charts": [';
  let separator = "\n";
  for (const chart of charts) {
    yield `${separator}    ${JSON.stringify(chart)}`;
    separator = ",\n";
  }
  yield "\n  ]\n}\n";
}
