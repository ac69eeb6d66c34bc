import { expect, it } from "vitest";
import { runNode } from "../../scripts/support/built.js";
import { packagePath } from "../../src/node/paths.js";

it("skerry exports every type that version 1.0 did", () => {
  const project = packagePath("test/release/tsconfig.json");
  const run = runNode([packagePath("node_modules/typescript/bin/tsc"), "--project", project]);
  expect(run).toMatchObject({ code: 0, stdout: "" });
});
