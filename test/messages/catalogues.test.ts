import { describe, expect, it } from "vitest";
import {
  describeFamily,
  explainPuzzle,
  findMistakes,
  formatMessage,
  hint,
  listTechniques,
  puzzleFromRows,
  validateMessages,
} from "../../src/index.js";
import { de } from "../../src/messages/de/index.js";
import { en } from "../../src/messages/en/index.js";
import { ja } from "../../src/messages/ja/index.js";
import { loadShippedLibrary } from "../../src/node/index.js";

const puzzle = puzzleFromRows("nurikabe", ["1 . 3 .", ". . . .", ". . . .", "2 . . ."]);
const printedIn = (pattern) => [...new Set(pattern.match(/(?<!(?:other|=\d+) )\{\w+\}/g))].sort();

describe.each([
  ["de", de],
  ["ja", ja],
])("%s", (_, messages) => {
  it("has the keys of the English catalogue and no other, each with a sound pattern", () => {
    expect(Object.keys(validateMessages(messages)).sort()).toEqual(Object.keys(en).sort());
  });

  it("names every cell that the English sentence does", () => {
    const cellsIn = (pattern) =>
      printedIn(pattern).filter((name) =>
        /^.(land|sea|island|water|cell|square|stray|clues|partner|next)s?.$/.test(name),
      );
    const keys = Object.keys(en).filter((key) => cellsIn(en[key]).some((name) => !messages[key].includes(name)));
    expect(keys).toEqual([]);
  });

  it("leaves no English in a solve, down to its cases and links", () => {
    const isSmall = ({ width, height }) => width * height <= 49;
    const hardest = loadShippedLibrary().flatMap(({ charts }) => charts.findLast(isSmall) ?? []);
    const textsOf = (chart, options) => JSON.stringify(explainPuzzle(chart, options)).match(/"text":".*?"/g);
    for (const chart of hardest) {
      const english = new Set(textsOf(chart));
      expect(textsOf(chart, { messages }).filter((text) => english.has(text))).toEqual([]);
    }
  });
});

it.each([en, de, ja])("$language keeps to the ICU that the manual describes", (messages) => {
  const beyond =
    /#|''|'[{}]|, (?!plural,|select,)(?:number|date|time|selectordinal)\b|offset:|[ }](?:one|few|many) \{[^{}]*\} other/;
  const isBeyond = (pattern) => beyond.test(pattern.replace(/, select, .*?other/g, ""));
  expect(Object.keys(messages).filter((key) => isBeyond(messages[key]))).toEqual([]);
});

it("words hints, mistakes, techniques and rules from the catalogue that it is given", () => {
  const marks = [".#.?", "#???", "??##", ".?##"];
  const pool = "Das Quadrat r3c3-r4c4 ist ganz Wasser und damit ein Teich.";
  expect(findMistakes(puzzle, marks, { messages: de })[0].message).toBe(pool);
  expect(hint(puzzle, marks, { messages: de })).toMatchObject({
    text: "Die Markierung in r3c3 ist falsch: Das Feld ist Land, nicht Wasser.",
    mistake: { message: pool },
  });
  const step = hint(puzzle, ["????", "????", "????", "????"], { messages: ja });
  expect(step.text).toBe(formatMessage(step.message, ja));
  expect(listTechniques("pairs", { messages: ja }).map(({ name }) => name)).toContain("分断禁");
  const { name, rules } = describeFamily("sashikabe", { messages: ja });
  expect([name, rules.length]).toEqual(["さしかべ", 9]);
});

it("counts by the rules of the catalogue's own language", () => {
  const messages = { ...en, language: "pl", routine: "{cells, plural, one {# pole} few {# pola} other {# pól}}" };
  const texts = [1, 3, 5].map((cells) =>
    formatMessage({ key: "routine", args: { cells } }, validateMessages(messages)),
  );
  expect(texts).toEqual(["1 pole", "3 pola", "5 pól"]);
});

const KEY = "nurikabe.avoid-pool";

it.each([
  [{ [KEY]: undefined }, `The catalogue lacks the key "${KEY}".`],
  [{ [KEY]: undefined, routine: undefined }, `The catalogue lacks 2 keys: "routine", "${KEY}"`],
  [
    { [KEY]: "{quadrat}" },
    `"${KEY}" uses {quadrat}, which is not one of its arguments. Its arguments are square, land`,
  ],
  [{ [KEY]: "{landCount, plural, other {{need}}}" }, "uses {need}"],
  [{ [KEY]: "{land, plural, other {x}}" }, "counts {land}, which is not a number"],
  [{ [KEY]: "{landCount, date}" }, "only plural and select may be used"],
  [{ [KEY]: "So {land" }, `"${KEY}" is no ICU pattern: expect argument closing brace at character 4.`],
  [{ [KEY]: "l'{land}" }, "has an apostrophe that hides an argument"],
  [{ [KEY]: "\u001b[2J" }, "has a control character"],
  [{ [KEY]: 3 }, `"${KEY}" must be text.`],
  [{ [KEY]: "" }, `"${KEY}" must be text.`],
  [{ language: "Deutsch" }, `"language" must be a language's tag`],
])("refuses a catalogue with %j", (change, message) => {
  const json = JSON.parse(JSON.stringify({ ...de, ...change }));
  expect(() => validateMessages(json, "mine.json")).toThrow(message);
  expect(() => validateMessages(json, "mine.json")).toThrow(/^mine\.json: /);
});

it("checks a pattern as it is used, where the catalogue was never validated", () => {
  const messages = { ...de, "nurikabe.island-of-one": "{insel}" };
  expect(() => explainPuzzle(puzzle, { messages })).toThrow("uses {insel}");
});
