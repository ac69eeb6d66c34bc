import { SkerryError } from "../model/problem.js";
import { type Column, columnNamed, type Value } from "./columns.js";
import type { Row } from "./rows.js";

export type Filter = (row: Row) => boolean;
export type Order = (a: Row, b: Row) => number;

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "accent" });

const ORDERINGS: Readonly<Record<string, (sign: number) => boolean>> = {
  "<": (sign) => sign < 0,
  "<=": (sign) => sign <= 0,
  ">": (sign) => sign > 0,
  ">=": (sign) => sign >= 0,
};

/** Grades go by difficulty, and text naturally: `7x7` comes before `10x10`. */
export function compareValues({ choices, type }: Column, a: Value, b: Value): number {
  if (choices) return choices.indexOf(`${a}`) - choices.indexOf(`${b}`);
  return type === "text" ? collator.compare(`${a}`, `${b}`) : Number(a) - Number(b);
}

/** Reads a list such as `shelf,-score`. Empty cells go last, in either direction. */
export function parseOrder(list: string): Order {
  const keys = list.split(",").map((key) => ({ column: columnNamed(key), sign: key.trim().startsWith("-") ? -1 : 1 }));
  return (first, second) => {
    for (const { column, sign } of keys) {
      const [a, b] = [column.value(first), column.value(second)];
      const order =
        a === null || b === null ? Number(a === null) - Number(b === null) : sign * compareValues(column, a, b);
      if (order !== 0) return order;
    }
    return 0;
  };
}

/** Reads a condition such as `score>=20`, `grade=easy,medium` or `title~harbour`. */
export function parseFilter(condition: string): Filter {
  const parts = /^([^<>=!~]+)(<=|>=|!=|==?|[<>~])(.*)$/s.exec(condition);
  if (!parts) {
    const form = 'a column, one of = != < <= > >= ~, and a value, such as "score>=20"';
    throw new SkerryError("bad-filter", `The filter "${condition}" must be ${form}. Quote it for the shell.`);
  }
  const [column, operator, operand] = [columnNamed(parts[1].trim()), parts[2], parts[3].trim()];
  if (operator === "~") return (row) => `${column.value(row) ?? ""}`.toLowerCase().includes(operand.toLowerCase());
  if (operator in ORDERINGS) {
    const bound = readValue(column, operand);
    return (row) => column.value(row) !== null && ORDERINGS[operator](compareValues(column, column.value(row), bound));
  }
  const isListed = equalsAny(column, operand);
  return (row) => isListed(column.value(row)) === (operator !== "!=");
}

function equalsAny(column: Column, list: string): (value: Value) => boolean {
  if (list === "") return (value) => value === null;
  const wanted = list.split(",").map((word) => readValue(column, word.trim()));
  // A title may hold commas of its own.
  if (column.type === "text" && !column.choices) wanted.push(list);
  return (value) => value !== null && wanted.some((other) => compareValues(column, value, other) === 0);
}

function readValue({ name, type, choices }: Column, word: string): Value {
  const refuse = (expected: string): never => {
    throw new SkerryError("bad-filter", `In a filter, ${name} must be ${expected}, not "${word}".`);
  };
  const lower = word.toLowerCase();
  if (choices) return choices.includes(lower) ? lower : refuse(`one of ${choices.join(", ")}`);
  if (type === "number") return word !== "" && Number.isFinite(Number(word)) ? Number(word) : refuse("a number");
  if (type === "flag") return /^(true|yes|false|no)$/.test(lower) ? /true|yes/.test(lower) : refuse("true or false");
  return word;
}
