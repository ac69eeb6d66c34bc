// Runs the command line from one script and V8's saved bytecode for it, which loads far sooner than modules do.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

/** Bytecode suits only the Node that made it. Any other finds none, and compiles the script as usual. */
const BYTECODE = `quick-${process.version}-${process.platform}-${process.arch}.bytecode`;

/** The build runs this once with `saveBytecode`, so that the functions which a run calls are compiled too. */
exports.run = ({ saveBytecode = false } = {}) => {
  const [filename, bytecode] = ["quick.js", BYTECODE].map((name) => join(__dirname, "../dist/js", name));
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  if (saveBytecode) process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));
  script.runInThisContext()(require, (name) => import(name), pathToFileURL(filename).href);
  if (!saveBytecode) delayOptimiser();
};

/**
 * A small pack is verified before optimised code can repay its making, and a long job never notices the wait. The flag
 * is one of Node 20's, and comes last because code that is loaded after a change of flags cannot use saved bytecode.
 */
function delayOptimiser() {
  if (!process.versions.v8.startsWith("11.")) return;
  require("node:v8").setFlagsFromString("--interrupt-budget=700000");
}
