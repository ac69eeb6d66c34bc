import { lstatSync, readlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { digest } from "../model/fingerprint.js";

const DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid}(?:/task/\\d+)?)/fd/(\\d+)$`);
const MAX_LINKS = 40;
const MAX_NAME_BYTES = 200;

/** Where writing to a path leads once its links are followed, whether or not anything is there yet. */
export function destinationOf(path: string, links = 0): string {
  if (links > MAX_LINKS) throw Object.assign(new Error(), { code: "ELOOP" });
  if (dirname(path) === path) return path;
  const folder = destinationOf(dirname(path), links);
  const place = join(folder, basename(path));
  if (DESCRIPTOR.test(place) || !lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  const target = readlinkSync(place);
  // Not `join`, which would take a ".." in the target before the links that lead up to it.
  return destinationOf(isAbsolute(target) ? target : folder + sep + target, links + 1);
}

/** The open file that a destination stands for: 1 for that of /dev/stdout. */
export function descriptorOf(destination: string): number | undefined {
  const number = DESCRIPTOR.exec(destination)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** A hidden file beside a destination. A hash stands in for a name that would leave no room for the ending. */
export function hiddenBeside(destination: string, ending: string): string {
  const name = basename(destination);
  return join(dirname(destination), `.${Buffer.byteLength(name) > MAX_NAME_BYTES ? digest(name) : name}.${ending}`);
}
