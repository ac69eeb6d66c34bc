// What programs written against version 1.0 rely on. It may grow, so never edit the fixtures to make a test pass.
import { Command } from "commander";
import { expect, it } from "vitest";
import { COMMANDS } from "../../src/cli/commands.js";
import * as main from "../../src/index.js";
import * as node from "../../src/node/index.js";
import EXPORTS from "./exports.json";
import FLAGS from "./flags.json";

const program = new Command();
for (const register of COMMANDS) register(program);

/** Each spelling with the value that it takes, and with each of its choices. */
function usesOf({ short, long, required, optional, variadic, argChoices = [] }) {
  const value = `${required ? " VALUE" : optional ? " [VALUE]" : ""}${variadic ? "..." : ""}`;
  const spellings = [short, long].filter(Boolean);
  return spellings.flatMap((flag) => [flag + value, ...argChoices.map((choice) => `${flag} ${choice}`)]);
}

it.each([
  ["skerry", main],
  ["skerry/node", node],
])("%s exports every value that it did", (name, module) => {
  const kinds = Object.fromEntries(Object.entries(module).map(([key, value]) => [key, typeof value]));
  expect(kinds).toMatchObject(EXPORTS[name]);
});

it.each(Object.entries(FLAGS))("%s takes every flag that it did, and demands no new one", (name, released) => {
  const { options } = program.commands.find((command) => command.name() === name);
  const uses = options.flatMap(usesOf);
  expect(released.filter((use) => !uses.includes(use))).toEqual([]);
  const demanded = options.filter(({ mandatory }) => mandatory).map(({ long }) => `${name} ${long}`);
  expect(demanded.filter((flag) => flag !== "convert --to")).toEqual([]);
});
