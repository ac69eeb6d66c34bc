import type { Command } from "commander";
import { register as build } from "./build/command.js";
import { register as convert } from "./convert/command.js";
import { register as diff } from "./diff/command.js";
import { register as edit } from "./edit/command.js";
import { register as generate } from "./generate/command.js";
import { register as hint } from "./hint/command.js";
import { register as inspect } from "./inspect/command.js";
import { register as play } from "./play/command.js";
import { register as render } from "./render/command.js";
import { register as repair } from "./repair/command.js";
import { register as report } from "./report/command.js";
import { register as solve } from "./solve/command.js";
import { register as verify } from "./verify/command.js";

/** In the order of the help. Every run loads these modules, so each imports its real work lazily. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  generate,
  build,
  verify,
  solve,
  hint,
  inspect,
  report,
  diff,
  repair,
  convert,
  render,
  play,
  edit,
];
