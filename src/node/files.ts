import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  fchmodSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { requireInputSize } from "../formats/limits.js";
import { SkerryError } from "../model/problem.js";
import { descriptorOf, destinationOf, hiddenBeside } from "./destination.js";

/** What a file holds. Large text may come in pieces, so that it is never all in memory at once. */
export type Content = string | Uint8Array | Iterable<string>;

const PIECE_LENGTH = 2 ** 16;

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a part of its path is not a folder",
  EFBIG: "it would pass the limit on a file's size",
  EISDIR: "it is a folder",
  ELOOP: "its links form a loop",
  ENAMETOOLONG: "its name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of its path is not a folder",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

/** The system's refusal as a sentence. Any other error is handed back as it is. */
export function fileError(verb: "read" | "write", path: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (error instanceof SkerryError || code === undefined) return error;
  return new SkerryError(`cannot-${verb}`, `Cannot ${verb} ${path}: ${REASONS[code] ?? message}.`);
}

export function withFile<T>(verb: "read" | "write", path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw fileError(verb, path, error);
  }
}

export function readBytes(path: string): Uint8Array {
  return withFile("read", path, () => {
    requireInputSize(statSync(path).size, path);
    return readFileSync(path);
  });
}

/** The content in pieces that are each worth a write. */
export function* piecesOf(content: Content): Generator<string | Uint8Array> {
  if (typeof content === "string" || content instanceof Uint8Array) return yield content;
  let gathered = "";
  for (const text of content) {
    gathered += text;
    if (gathered.length < PIECE_LENGTH) continue;
    yield gathered;
    gathered = "";
  }
  yield gathered;
}

/** Refuses a path that cannot be written, so that a long job fails before its work and not after. */
export function checkWritable(path: string): void {
  withFile("write", path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || [sep, "/"].includes(path.slice(-1))) {
      throw new SkerryError("cannot-write", `Cannot write ${path}: ${REASONS.EISDIR}.`);
    }
    const destination = destinationOf(path);
    if (existing && descriptorOf(destination) === undefined) accessSync(path, constants.W_OK);
    if (existing && !isReplaced(path)) return;
    let firstNew = destination;
    while (!existsSync(dirname(firstNew)) && firstNew !== dirname(firstNew)) firstNew = dirname(firstNew);
    // Only a try is sure: permissions say yes to root, even where no file can be made.
    const draft = draftOf(firstNew);
    writeFileSync(draft, "");
    rmSync(draft);
  });
}

/** False for a device, a pipe or an open file such as /dev/stdout, which the user means to write to. */
export function isReplaced(path: string): boolean {
  return descriptorOf(destinationOf(path)) === undefined && (!existsSync(path) || statSync(path).isFile());
}

/** Runs in several containers may share a folder and a process id. */
function draftOf(destination: string): string {
  return hiddenBeside(destination, `${process.pid}-${randomBytes(4).toString("hex")}.tmp`);
}

/** Removes the temporary files that killed runs left beside a destination. Those of runs still at work stay. */
export function removeDeadDrafts(destination: string): void {
  const [folder, start] = [dirname(destination), hiddenBeside(destination, "")];
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const pid = path.startsWith(start) && /^(\d+)(?:-\w+)?\.tmp$/.exec(path.slice(start.length))?.[1];
    if (!pid || isRunning(Number(pid))) continue;
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (written < performance.timeOrigin) rmSync(path, { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Leaves either the old file or the whole new one, whatever happens meanwhile. Missing folders are made. */
export async function writeFileAtomically(path: string, content: Content): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    const destination = destinationOf(path);
    const descriptor = descriptorOf(destination);
    // Opening it again would empty it.
    if (descriptor !== undefined && existing?.isFile()) writeToDescriptor(descriptor, content);
    else if (isReplaced(path)) await replaceFile(destination, content, existing?.mode);
    else await writeFile(path, piecesOf(content));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

export function writeToDescriptor(descriptor: number, content: Content): void {
  for (const piece of piecesOf(content)) writeFileSync(descriptor, piece);
}

async function replaceFile(destination: string, content: Content, mode?: number): Promise<void> {
  const draft = draftOf(destination);
  const removeDraft = (): void => rmSync(draft, { force: true });
  mkdirSync(dirname(destination), { recursive: true });
  const file = openSync(draft, "wx");
  // Ctrl-C ends the process with no `finally`.
  process.once("exit", removeDraft);
  try {
    if (mode !== undefined) fchmodSync(file, mode);
    await pipeline(piecesOf(content), createWriteStream(draft, { fd: file, flush: true }));
    renameSync(draft, destination);
  } finally {
    process.off("exit", removeDraft);
    removeDraft();
  }
}
