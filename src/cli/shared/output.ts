import { existsSync, fstatSync } from "node:fs";
import { join, parse } from "node:path";
import {
  type Content,
  fileError,
  isReplaced,
  piecesOf,
  withFile,
  writeFileAtomically,
  writeToDescriptor,
} from "../../node/files.js";
import { worstOutcome } from "./outcome.js";
import { note } from "./terminal.js";

/**
 * Writes what a command has made to the `-o` file, or else to standard output, and gives the name that it went under.
 * What is not whole never replaces a file, but goes beside it.
 */
export async function writeResult(content: Content, file = "-", isWhole = worstOutcome() === "ok"): Promise<string> {
  const { dir, name, ext } = parse(file);
  const place = isWhole || !wouldReplace(file) ? file : freeName((mark) => join(dir, `${name}.${mark}${ext}`));
  await writeOutput(content, place);
  if (place !== file) note(`${file} is left as it was, as the result is not whole. It is in ${place}.`);
  return place;
}

/** For a command that tells of charts. Their faults leave its findings whole, but an input that went unread does not. */
export async function writeFindings(content: Content, file?: string): Promise<void> {
  await writeResult(content, file, worstOutcome() !== "usage");
}

/** As `writeResult`, for many files: the folder that is to take them. */
export function folderForResult(folder: string, names: readonly string[]): string {
  if (worstOutcome() === "ok" || !names.some((name) => wouldReplace(join(folder, name)))) return folder;
  const place = freeName((mark) => join(folder, mark));
  note(`The files in ${folder} are left as they were, as the result is not whole. It is in ${place}.`);
  return place;
}

export function wouldReplace(file: string): boolean {
  return file !== "-" && existsSync(file) && isReplaced(file);
}

function freeName(nameWith: (mark: string) => string): string {
  let name = nameWith("partial");
  for (let number = 2; existsSync(name); number++) name = nameWith(`partial-${number}`);
  return name;
}

/** Writes to a file, atomically and whatever it holds, or else to standard output. */
export async function writeOutput(content: Content, file = "-"): Promise<void> {
  if (file !== "-") return writeFileAtomically(file, content);
  // Node's own stream for a file takes no notice of a write that is cut short.
  if (fstatSync(1).isFile()) return withFile("write", "standard output", () => writeToDescriptor(1, content));
  for (const piece of piecesOf(content)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      process.stdout.write(piece, resolve);
    });
    // The reader has all that it wants, as with `| head`.
    if (error?.code === "EPIPE") return;
    if (error) throw fileError("write", "standard output", error);
  }
}
