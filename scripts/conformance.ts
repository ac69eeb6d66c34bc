// Writes conformance.json, with a vector to a line.
import { writeFileSync } from "node:fs";
import { packagePath } from "../src/node/paths.js";
import { makeVectors } from "./support/vectors.js";

function inLines(value: object): string {
  if (!Array.isArray(value)) return JSON.stringify(value, null, 2).replaceAll("\n", "\n  ");
  return `[\n${value.map((vector) => `    ${JSON.stringify(vector)}`).join(",\n")}\n  ]`;
}

const lists = Object.entries(makeVectors()).map(([name, value]) => `  "${name}": ${inLines(value)}`);
const fields = ['  "format": "skerry-conformance"', '  "version": 1', ...lists];
writeFileSync(packagePath("conformance.json"), `{\n${fields.join(",\n")}\n}\n`);
