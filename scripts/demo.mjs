// `npm start`: generates and verifies a small pack of each family, and draws a chart of each.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { listFamilies } from "skerry";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

function skerry(...args) {
  console.log(`\n$ skerry ${args.join(" ")}`);
  execFileSync(process.execPath, ["bin/skerry.js", ...args], { cwd: ROOT, stdio: "inherit" });
}

for (const { id } of listFamilies()) {
  const pack = `demo/${id}.pack.json`;
  rmSync(join(ROOT, pack), { force: true });
  skerry("generate", id, "--size", "7x7", "--count", "3", "--seed", "demo", "-o", pack);
  skerry("verify", pack);
  skerry("solve", pack, "--chart", `${id}-7x7-001`);
  skerry("render", pack, "--chart", `${id}-7x7-001`, "--to", "svg", "-o", `demo/${id}.svg`);
}
console.log("\nThe packs and pictures are in demo/. For more, run: node bin/skerry.js --help");
