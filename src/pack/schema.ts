import { SkerryError } from "../model/problem.js";

interface SchemaError {
  readonly instancePath: string;
  readonly keyword: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly message?: string;
}

/** A kind of JSON file, with the function that ajv compiled from its schema. */
export interface DocumentKind {
  readonly name: "pack" | "index" | "recipe" | "book";
  readonly format: string;
  readonly version: number;
  readonly validate: ((json: unknown) => boolean) & { errors?: readonly SchemaError[] | null };
}

/** The lists whose items an error names by id. */
const ITEM_NAMES = new Map([
  ["chapters", "chapter"],
  ["charts", "chart"],
  ["shelves", "shelf"],
  ["packs", "pack"],
]);

const PATTERN_MEANINGS = new Map([
  ["\\S", "must not be blank"],
  ["^[#.]+$", 'must be a row of "#" and "."'],
  ["^[0-9a-f]{16}$", "must be 16 hexadecimal digits"],
  ["^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$", 'must be YYYY-MM-DD, such as "2027-01-04"'],
  ["^[0-9]+x[0-9]+$", 'must be WIDTHxHEIGHT, such as "7x7"'],
]);

/** Throws an error that names the file, the item and the field, unless `json` fits its schema. */
export function requireValid(kind: DocumentKind, json: unknown, source?: string): void {
  const [format, version] = [fieldOf(json, "format"), fieldOf(json, "version")];
  if (format !== kind.format) {
    const found = typeof format === "string" ? `, not ${show(format)}` : "";
    const message = `This is no ${kind.name}: "format" must be "${kind.format}"${found}.`;
    throw new SkerryError(`invalid-${kind.name}`, message, { source });
  }
  if (typeof version === "number" && version > kind.version) {
    const message = `This is ${kind.format} version ${version}, newer than version ${kind.version}, which this Skerry reads. Upgrade Skerry.`;
    throw new SkerryError("newer-format", message, { source });
  }
  const error = kind.validate(json) ? undefined : likeliestOf(kind.validate.errors ?? []);
  if (error) throw new SkerryError(`invalid-${kind.name}`, describeError(kind, json, error), { source });
}

/** Where a value may take one of several forms, each reports its fault. The one to tell is of the form that it has. */
function likeliestOf(errors: readonly SchemaError[]): SchemaError | undefined {
  const choice = errors.find(({ keyword }) => keyword === "anyOf");
  const isOtherForm = ({ keyword, instancePath }: SchemaError): boolean =>
    instancePath === choice?.instancePath && (keyword === "type" || keyword === "anyOf");
  return errors.find((error) => !isOtherForm(error)) ?? errors[0];
}

function describeError(kind: DocumentKind, json: unknown, error: SchemaError): string {
  const { missingProperty, additionalProperty } = error.params;
  const lastKey = missingProperty ?? additionalProperty;
  const keys = [...error.instancePath.split("/").slice(1), ...(lastKey === undefined ? [] : [String(lastKey)])];
  let [owner, field, value] = [`the ${kind.name}`, "", json];
  for (const key of keys) {
    const isItem = Array.isArray(value);
    const itemName = isItem ? ITEM_NAMES.get(field) : undefined;
    value = fieldOf(value, key);
    if (itemName) [owner, field] = [nameItem(itemName, value, Number(key)), ""];
    else if (isItem) field += `[${key}]`;
    else field += field ? `.${key}` : key;
  }
  return `In ${owner}, ${field ? JSON.stringify(field) : "the entry"} ${describeFault(error, value)}.`;
}

function nameItem(name: string, item: unknown, index: number): string {
  const id = fieldOf(item, "id");
  return typeof id === "string" && id.trim() ? `${name} ${JSON.stringify(id)}` : `${name} number ${index + 1}`;
}

function describeFault({ keyword, params, message }: SchemaError, value: unknown): string {
  switch (keyword) {
    case "required":
      return "is missing";
    case "additionalProperties":
      return "is not a known field";
    case "false schema":
      return "does not belong there";
    case "minItems":
      return params.limit === 1 ? "must not be empty" : `must have at least ${params.limit} entries`;
    case "maxItems":
      return `must have at most ${params.limit} entries`;
    case "type":
      return `must be of type ${params.type}, not ${show(value)}`;
    case "const":
      return `must be ${show(params.allowedValue)}, not ${show(value)}`;
    case "enum":
      return `must be one of ${(params.allowedValues as string[]).join(", ")}, not ${show(value)}`;
    default:
      return `${PATTERN_MEANINGS.get(String(params.pattern)) ?? message}, not ${show(value)}`;
  }
}

function fieldOf(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>)[key] : undefined;
}

function show(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
}
