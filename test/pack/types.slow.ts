// Other languages get their types from the schemas, so what the generators make of those must lose nothing.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compileFromFile } from "json-schema-to-typescript";
import { InputData, JSONSchemaInput, JSONSchemaStore, quicktype } from "quicktype-core";
import { describe, expect, it } from "vitest";
import { withHints } from "../../src/index.js";
import { scratch } from "../support/cli.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const shipped = (ending) =>
  ["charts", "examples"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => readJson(`${folder}/${name}`)),
  );

const pairs = readJson("charts/pairs.pack.json");
const pinning = { id: "pins", pin: ["pairs-001", { id: "mine", rows: ["1 1"] }] };
const DOCUMENTS = {
  pack: [...shipped(".pack.json"), { ...pairs, charts: pairs.charts.map((chart) => withHints(chart)) }],
  index: shipped("index.json"),
  recipe: [...shipped(".recipe.json"), { ...readJson("charts/pairs.recipe.json"), shelves: [pinning] }],
  book: [...shipped(".book.json"), { format: "skerry-book", version: 1, chapters: "grade", copyright: "Mine" }],
};

/** The name of every property that a schema, or one that it refers to, gives to an object. */
function fieldsOf(schema, file, seen = new Set()) {
  if (typeof schema !== "object" || seen.has(JSON.stringify([schema, file]))) return [];
  seen.add(JSON.stringify([schema, file]));
  const { $ref, $defs, properties = {}, ...rest } = schema;
  const inner = [...Object.values(properties), ...Object.values(rest)].flatMap((part) => fieldsOf(part, file, seen));
  if (!$ref) return [...Object.keys(properties), ...inner];
  const [other, pointer] = $ref.split("#/");
  const target = pointer.split("/").reduce((part, key) => part[key], readJson(`schemas/${other || file}`));
  return [...Object.keys(properties), ...inner, ...fieldsOf(target, other || file, seen)];
}

class SchemaFolder extends JSONSchemaStore {
  fetch = async (address) => readJson(`schemas/${address.split("/").pop()}`);
}

describe.each(Object.keys(DOCUMENTS))("the %s schema", (name) => {
  const file = `${name}.schema.json`;
  const fields = [...new Set(fieldsOf(readJson(`schemas/${file}`), file))];

  it("gives quicktype classes with every field, through which the shipped files come back whole", async () => {
    const input = new JSONSchemaInput(new SchemaFolder());
    await input.addSource({ name: "Document", uris: [file] });
    const inputData = new InputData();
    inputData.addInput(input);
    // Python's classes, like those of C# and Swift, keep only the fields that they know.
    const code = (await quicktype({ inputData, lang: "python" })).lines.join("\n");
    expect(fields.filter((field) => !code.includes(`result["${field}"] =`))).toEqual([]);
    const roundTrip =
      "import json, sys\nprint(json.dumps([Document.from_dict(each).to_dict() for each in json.load(sys.stdin)]))";
    const script = scratch({ "document.py": `${code}\n${roundTrip}\n` })("document.py");
    const back = execFileSync("python3", [script], { input: JSON.stringify(DOCUMENTS[name]), maxBuffer: 2 ** 26 });
    expect(JSON.parse(back)).toEqual(DOCUMENTS[name]);
  });

  it("gives json-schema-to-typescript types with every field, which the shipped files fit exactly", async () => {
    const types = await compileFromFile(`schemas/${file}`, { cwd: "schemas", format: false, bannerComment: "" });
    expect(fields.filter((field) => !types.replace(/\/\*\*.*?\*\//gs, "").includes(field))).toEqual([]);
    // Without the index signatures of the x- fields, the compiler refuses any field that the types lack.
    const closed = types.replace(/\[k: string\]: unknown;?/g, "");
    const type = `Skerry${name[0].toUpperCase()}${name.slice(1)}`;
    const path = scratch();
    writeFileSync(path("types.ts"), `${closed}\nexport const all: ${type}[] = ${JSON.stringify(DOCUMENTS[name])};`);
    const tsc = [
      `${process.cwd()}/node_modules/typescript/bin/tsc`,
      "types.ts",
      "--strict",
      "--noEmit",
      "--lib",
      "es5",
    ];
    execFileSync(process.execPath, tsc, { cwd: path(), stdio: "inherit" });
  });
});
