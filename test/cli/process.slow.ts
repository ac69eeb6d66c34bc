// What only a real process shows. The code is bundled once, into a stand-in for the installed package.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify, stripVTControlCharacters } from "node:util";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { bundle, ROOT } from "../../scripts/bundle.js";
import { jsonLine } from "../../scripts/support/built.js";
import { vastPuzzle } from "../../scripts/support/vast.js";
import { scratch, skerry } from "../support/cli.js";
import { byTier } from "../support/tier.js";
import { MULTIPLE, ODD, UNIQUE } from "./charts.js";

const installed = mkdtempSync(join(tmpdir(), "skerry-"));
const VAST = jsonLine("vast", vastPuzzle("nurikabe"));
const MIXED = Array.from({ length: 30 }, (_, index) => jsonLine(`c${index}`, [UNIQUE, MULTIPLE, ODD][index % 3])).join(
  "",
);

beforeAll(async () => {
  for (const name of ["bin", "package.json"]) cpSync(join(ROOT, name), join(installed, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(installed, "node_modules"), "junction");
  await bundle(join(installed, "dist/js"));
});
afterAll(() => rmSync(installed, { recursive: true }));

/** `preload` is code that runs first, on every thread. With an `input` of null, standard input stays open. */
function start(args, { input = "", preload = "" } = {}) {
  const preloaded = ["--require", scratch({ "preload.cjs": preload })("preload.cjs")];
  const { FORCE_COLOR, ...env } = process.env;
  const child = spawn(process.execPath, [...preloaded, join(installed, "bin/skerry.js"), ...args], { env });
  onTestFinished(() => child.kill("SIGKILL"));
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (data) => (seen[name] += data));
  if (input !== null) child.stdin.end(input);
  return { child, ended: once(child, "close").then(([code]) => ({ code, ...seen })) };
}

const inWorkers = (code) => `if (!require("node:worker_threads").isMainThread) { ${code} }`;
const ANNOUNCE_WORKERS = inWorkers('require("node:fs").writeSync(2, "worker\\n");');

it("starts no more threads than it is told to or has work for, and gives the same results", async () => {
  const verify = (input, jobs) => start(["verify", "-", "--jobs", jobs], { input, preload: ANNOUNCE_WORKERS }).ended;
  const [one, two] = [await verify(MIXED, "1"), await verify(MIXED, "2")];
  expect(one).toMatchObject({ code: 1, stderr: "worker\n", stdout: expect.stringContaining("10 ok, 20 failed.") });
  expect(two).toEqual({ ...one, stderr: "worker\nworker\n" });
  expect(await verify(jsonLine("reef", UNIQUE), "8")).toMatchObject({ code: 0, stderr: "worker\n" });
});

it("generates the same bytes on any number of threads", async () => {
  const generate = (jobs) => start(["generate", "pairs", "--size=5x5", "--count=6", "--seed=s", "--jobs", jobs]).ended;
  const [one, two] = [await generate("1"), await generate("2")];
  expect(JSON.parse(one.stdout).charts).toHaveLength(6);
  expect(two).toEqual(one);
});

it.each(["1", "2"])("ends at Ctrl-C in mid-search on %s thread(s), with the old file whole", async (jobs) => {
  const path = scratch({ "result.txt": "old" });
  const preload = inWorkers('require("node:fs").writeSync(1, "started");');
  const args = ["verify", "-", "--timeout", "Infinity", "--jobs", jobs, "-o", path("result.txt")];
  const { child, ended } = start(args, { input: VAST, preload });
  await once(child.stdout, "data");
  await sleep(400);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stderr: "Interrupted.\n" });
  expect([readdirSync(path()), readFileSync(path("result.txt"), "utf8")]).toEqual([["result.txt"], "old"]);
});

it("leaves no temporary file at Ctrl-C in mid-write", async () => {
  const path = scratch({ "result.txt": "old" });
  const preload =
    'const fs = require("node:fs"); fs.fsync = () => { fs.writeSync(1, "writing"); setInterval(() => {}, 99); };';
  const { child, ended } = start(["solve", "-", "-o", path("result.txt")], {
    input: jsonLine("reef", UNIQUE),
    preload,
  });
  await once(child.stdout, "data");
  expect(readdirSync(path())).toHaveLength(2);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stderr: "Interrupted.\n" });
  expect([readdirSync(path()), readFileSync(path("result.txt"), "utf8")]).toEqual([["result.txt"], "old"]);
});

it.each(
  byTier(
    [["SIGINT", "1"]],
    [
      ["SIGINT", "1"],
      ["SIGKILL", "2"],
    ],
  ),
)("goes on after %s on %s thread(s), to the same bytes", async (signal, jobs) => {
  const path = scratch();
  const args = ["generate", "pairs", "--size=5x5", "--style=plain", "--count=12", "--seed=s", "--jobs", jobs];
  // Each chart seems to take long, and the signal comes as the command is about to save a third time.
  const preload = `
      const fs = require("node:fs"), append = fs.appendFileSync;
      let saves = 0;
      const now = performance.now.bind(performance);
      performance.now = () => now() + (new Error().stack.includes("keep") ? 1000 : 0);
      fs.appendFileSync = (...args) => {
        if (++saves < 3) return append(...args);
        process.kill(process.pid, "${signal}");
      };`;
  const { ended } = start([...args, "-o", path("a.json")], { preload });
  if (signal === "SIGINT") expect((await ended).stderr).toContain("the same command goes on");
  await ended;
  expect((await skerry(...args.slice(0, -2), "-o", path("a.json"))).stderr).toMatch(/^Resuming .* with 2 charts/);
  const unbroken = await skerry(...args.slice(0, -2));
  expect([readdirSync(path()), readFileSync(path("a.json"), "utf8")]).toEqual([["a.json"], unbroken.stdout]);
});

it.each([
  ["fails to load", 'throw new Error("No start");'],
  ["dies at work", "performance.now = () => process.exit(7);"],
])("says so in a sentence when a worker %s, with the old file whole", async (_, death) => {
  const file = scratch({ "result.txt": "old" })("result.txt");
  const run = start(["verify", "-", "--jobs", "2", "-o", file], { input: MIXED, preload: inWorkers(death) });
  expect(await run.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: A worker thread failed.*\n$/),
  });
  expect(readFileSync(file, "utf8")).toBe("old");
});

it("ends quietly when its reader has gone", async () => {
  const { child, ended } = start(["solve", "-"], { input: jsonLine("reef", UNIQUE) });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

/** Runs a line of the shell, in which `skerry` is the command, in a folder that holds `a.jsonl` and `log`. */
function inShell(line) {
  const path = scratch({ "a.jsonl": MIXED, log: "old\n" });
  const script = `skerry() { "$0" "${join(installed, "bin/skerry.js")}" "$@"; }; ${line}`;
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath], { cwd: path(), encoding: "utf8" });
  return { status, stderr, log: readFileSync(path("log"), "utf8") };
}

it.each(
  byTier(
    ["convert a.jsonl --to pack"],
    [
      "convert a.jsonl --to pack",
      "generate pairs --size 5x5 --count 4",
      `build "${join(ROOT, "charts/pairs.recipe.json")}" -o -`,
      "verify a.jsonl",
      "solve a.jsonl",
      "inspect a.jsonl",
      "repair a.jsonl",
      "report a.jsonl",
      "render a.jsonl --to svg",
      "--help",
    ],
  ),
)("fails when the output of %s is cut short", (command) => {
  const { status, stderr } = inShell(`ulimit -f 1; skerry ${command} > log`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot write standard output")]);
});

it("keeps a log that /dev/stdout adds to", () => {
  const { log } = inShell("skerry verify a.jsonl --chart c0 -o /dev/stdout >> log");
  expect(log).toBe("old\nok   c0: unique\n1 chart: 1 ok.\n");
});

it("shows a progress bar on a terminal", async () => {
  const preload = 'process.stderr.isTTY = true; process.env.TERM = "xterm";';
  const { child } = start(["verify", "-", "--timeout", "Infinity", "--jobs", "2"], { input: VAST + MIXED, preload });
  let shown = "";
  // It reaches 30 of 31 only if nothing waits behind the endless chart.
  for await (const data of child.stderr) {
    shown += data;
    if (shown.includes("30/31")) break;
  }
  expect(shown).toMatch(/Verifying .* 30\/31 {2}[\d.]+\/s {2}\d+:\d\d left/);
});

it("lets a program stop a search by a signal, share the threads between calls, and end by itself", async () => {
  const program = `
    import { createPack, generatePack } from "skerry";
    import { generatePackAsync, verifyPackAsync } from "skerry/node";
    const request = { options: { family: "pairs", width: 5, height: 5 }, count: 4, seed: "s" };
    const { pack } = generatePack(request);
    const charts = [pack.charts[0], ${JSON.stringify({ id: "vast", ...vastPuzzle("nurikabe") })}];
    const options = { jobs: 2, timeoutSeconds: Infinity, signal: AbortSignal.timeout(600) };
    const [stopped, made] = await Promise.all([
      verifyPackAsync(createPack({ id: "slow", title: "Slow", charts }), options).catch((error) => error),
      generatePackAsync({ ...request, jobs: 2 }),
    ]);
    const { ok } = await verifyPackAsync(pack, { jobs: 2 });
    console.log(stopped === options.signal.reason, JSON.stringify(made.pack) === JSON.stringify(pack), ok);`;
  writeFileSync(join(installed, "program.js"), program);
  const run = await promisify(execFile)(process.execPath, [join(installed, "program.js")], { timeout: 60_000 });
  expect(stripVTControlCharacters(run.stdout + run.stderr)).toBe("true true true\n");
});

it.each(["before", "after"])("draws a PNG in a host that starts resvg itself, %s Skerry does", async (when) => {
  const host = 'await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));';
  const ours = `const { bytes } = await renderPng([${JSON.stringify({ id: "reef", ...UNIQUE })}]);`;
  const program = `
    import { readFileSync } from "node:fs";
    import { initWasm } from "@resvg/resvg-wasm";
    import { renderPng } from "skerry/node";
    ${when === "before" ? host + ours : ours + host}
    console.log(Buffer.from(bytes).toString("latin1", 1, 4));`;
  writeFileSync(join(installed, "host.js"), program);
  expect((await promisify(execFile)(process.execPath, [join(installed, "host.js")])).stdout).toBe("PNG\n");
});

it("does not write over the file that standard input comes from", () => {
  const { status, stderr, log } = inShell("cp a.jsonl log; skerry solve - -o log < log");
  expect([status, stderr, log]).toEqual([2, expect.stringContaining("is also an input"), MIXED]);
});

/** What a front end's bundler makes of these imports from the package: its bytes, and the modules in them. */
async function frontEnd(names) {
  const stdin = { contents: `export { ${names} } from "skerry";`, resolveDir: installed };
  const { metafile } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false, metafile: true });
  const [{ bytes, inputs }] = Object.values(metafile.outputs);
  return { bytes, modules: Object.keys(inputs) };
}

it("costs a front end only what it imports", async () => {
  expect((await frontEnd("SEA")).bytes).toBeLessThan(2000);
  const { bytes, modules } = await frontEnd("hint, findMistakes, isSolved");
  expect(bytes).toBeLessThan(225_000);
  expect(modules).toContainEqual(expect.stringContaining("engines/grader/"));
  expect(modules.filter((path) => /\/(generator|repairer|second-solver|game)\b/.test(path))).toEqual([]);
});

it("hint answers each line before the next is written, and outlives bad ones", async () => {
  const { child, ended } = start(["hint", "-", "--lang", "de"], { input: null });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (...pieces) => {
    for (const piece of pieces) child.stdin.write(piece);
    return (await answers.next()).value;
  };
  const record = '"family":"nurikabe","rows":["1 . 1"],"marks":["???"]}';
  expect(await ask('\ufeff{"id":"é",', record, "\r\n")).toMatch(/^\{"id":"é","solved":false.*Wasser/);
  expect(await ask("\n{oops\n")).toMatch(/^\{"id":null,"error":\{"code":"bad-json","message":"stdin:3:2/);
  expect(await ask("x".repeat(3e6), "\n")).toContain('"code":"too-large"');
  expect(await ask('{"id":5,"rows":["1"],"rows":["2"]}\n')).toMatch(/^\{"id":5,"error":\{"code":"repeated-key"/);
  child.stdin.end(`{"id":12345678901234567891,${record}`);
  expect(await ask()).toMatch(/^\{"id":12345678901234567891,"solved":false/);
  expect(await ended).toMatchObject({ code: 1, stderr: "" });
});

it("hint ends when nobody reads its answers, though its input is still open", async () => {
  const { child, ended } = start(["hint", "-"], { input: null });
  child.stdout.destroy();
  child.stdin.write('{"family":"nurikabe","rows":["1"],"marks":["?"]}\n'.repeat(3));
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});
