import {
  chmodSync,
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { describe, expect, it } from "vitest";
import { checkWritable, removeDeadDrafts, writeFileAtomically } from "../../src/node/files.js";
import { scratch } from "../support/cli.js";

describe("an atomic write", () => {
  it("leaves the old file, and nothing else, when it fails half way", async () => {
    const path = scratch({ "a.txt": "old" });
    function* failing() {
      yield "x".repeat(200_000);
      throw new Error("Half way");
    }
    await expect(writeFileAtomically(path("a.txt"), failing())).rejects.toThrow("Half way");
    expect([readdirSync(path()), readFileSync(path("a.txt"), "utf8")]).toEqual([["a.txt"], "old"]);
  });

  it("writes through a link and keeps the file's mode", async () => {
    const path = scratch({ "a.txt": "old" });
    chmodSync(path("a.txt"), 0o640);
    symlinkSync(path("a.txt"), path("link"));
    await writeFileAtomically(path("link"), ["ne", "w"]);
    expect(readFileSync(path("a.txt"), "utf8")).toBe("new");
    expect([lstatSync(path("link")).isSymbolicLink(), statSync(path("a.txt")).mode & 0o777]).toEqual([true, 0o640]);
  });

  it("writes through links that lead to nothing yet", async () => {
    const path = scratch();
    symlinkSync("second", path("first"));
    symlinkSync("folder/a.txt", path("second"));
    symlinkSync("new/deep", path("folder"));
    checkWritable(path("first"));
    await writeFileAtomically(path("first"), "new");
    expect([lstatSync(path("first")).isSymbolicLink(), readFileSync(path("new/deep/a.txt"), "utf8")]).toEqual([
      true,
      "new",
    ]);
  });

  it("adds to a file that is open already", async () => {
    const log = scratch({ log: "old " })("log");
    const file = openSync(log, "a");
    await writeFileAtomically(`/dev/fd/${file}`, "new");
    closeSync(file);
    expect(readFileSync(log, "utf8")).toBe("old new");
  });

  it("lets two runs write one file at once, and one clear up while the other writes", async () => {
    const path = scratch({ ".a.txt.4194999-00.tmp": "of a killed run" });
    utimesSync(path(".a.txt.4194999-00.tmp"), 0, 0);
    const texts = ["a", "b"].map((letter) => letter.repeat(200_000));
    const writes = texts.map((text) => writeFileAtomically(path("a.txt"), text));
    removeDeadDrafts(path("a.txt"));
    await Promise.all(writes);
    expect(readdirSync(path())).toEqual(["a.txt"]);
    expect(texts).toContain(readFileSync(path("a.txt"), "utf8"));
  });

  it("takes the longest name that the disk does", async () => {
    const file = scratch()("n".repeat(255));
    await writeFileAtomically(file, "new");
    expect(readFileSync(file, "utf8")).toBe("new");
  });
});

describe("the check before a write", () => {
  it.each([
    ["a.txt/b.txt", "a part of its path is not a folder"],
    ["a.txt/b/c.txt", "a part of its path is not a folder"],
    ["new/", "it is a folder"],
    ["loop", "its links form a loop"],
    ["n".repeat(256), "its name is too long"],
  ])("refuses a path (%#)", (name, reason) => {
    const path = scratch({ "a.txt": "" });
    symlinkSync("loop", path("loop"));
    expect(() => checkWritable(path(name))).toThrow(reason);
  });

  it("refuses a writable file in an unwritable folder", () => {
    const path = scratch({ "a.txt": "" });
    chmodSync(path("a.txt"), 0o666);
    chmodSync(path(), 0o555);
    const user = process.geteuid();
    // Root may write anywhere.
    process.seteuid(user || 65534);
    try {
      expect(() => checkWritable(path("a.txt"))).toThrow("permission is denied");
    } finally {
      process.seteuid(user);
      chmodSync(path(), 0o755);
    }
  });

  it("leaves nothing behind", () => {
    const path = scratch();
    checkWritable(path("new/a.txt"));
    expect(readdirSync(path())).toEqual([]);
  });
});
