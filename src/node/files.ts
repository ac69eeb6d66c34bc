import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, sep } from "node:path";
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
    writeFileSync(draftOf(firstNew), "");
    rmSync(draftOf(firstNew));
  });
}

/** False for a device, a pipe or an open file such as /dev/stdout, which the user means to write to. */
export function isReplaced(path: string): boolean {
  return descriptorOf(destinationOf(path)) === undefined && (!existsSync(path) || statSync(path).isFile());
}

function draftOf(destination: string): string {
  return hiddenBeside(destination, `${process.pid}.tmp`);
}

/**
 * Leaves either the old file or the whole new one, whatever happens meanwhile. Missing folders are made.
 * `onDraft` is told of the temporary file, which stays behind if this thread is stopped.
 */
export function writeFileAtomically(path: string, content: Content, onDraft?: (path: string) => void): void {
  withFile("write", path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    const destination = destinationOf(path);
    const descriptor = descriptorOf(destination);
    // Opening it again would empty it.
    if (descriptor !== undefined && existing?.isFile()) return writePieces(descriptor, content);
    if (!isReplaced(path)) return withOpenFile(path, (file) => writePieces(file, content));
    const draft = draftOf(destination);
    mkdirSync(dirname(destination), { recursive: true });
    onDraft?.(draft);
    try {
      withOpenFile(draft, (file) => {
        if (existing) fchmodSync(file, existing.mode);
        writePieces(file, content);
        fsyncSync(file);
      });
      renameSync(draft, destination);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function writePieces(file: number, content: Content): void {
  for (const piece of piecesOf(content)) writeFileSync(file, piece);
}

function withOpenFile(path: string, use: (file: number) => void): void {
  const file = openSync(path, "w");
  try {
    use(file);
  } finally {
    closeSync(file);
  }
}
