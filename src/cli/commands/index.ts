import type { Command } from "commander";
import { register as build } from "./build.js";
import { register as convert } from "./convert.js";
import { register as generate } from "./generate.js";
import { register as play } from "./play.js";
import { register as render } from "./render.js";
import { register as repair } from "./repair.js";
import { register as report } from "./report.js";
import { register as solve } from "./solve.js";
import { register as verify } from "./verify.js";

/** In the order of the help. Every run loads these modules, so each imports its real work lazily. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  // generate, build, verify, solve, report, repair, convert, render, play
  generate,
  build,
  verify,
  solve,
  report,
  repair,
  convert,
  render,
  play,
];
