import { createReadStream, fstatSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { type Readable, Writable } from "node:stream";
import { isatty, ReadStream, WriteStream } from "node:tty";

/** The standard streams that Node gives a thread are relays, which know of no terminal and of no failed write. */
export function openStandardStreams(): void {
  let stdin: Readable | undefined;
  Object.defineProperties(process, {
    stdin: { get: () => (stdin ??= openInput(0)) },
    stdout: { value: openOutput(1) },
    stderr: { value: openOutput(2) },
  });
}

function isPipe(fd: number): boolean {
  const stats = fstatSync(fd);
  return stats.isFIFO() || stats.isSocket();
}

function openInput(fd: number): Readable {
  if (isatty(fd)) return new ReadStream(fd);
  return isPipe(fd) ? new Socket({ fd, writable: false }) : createReadStream("", { fd, autoClose: false });
}

function openOutput(fd: number): Writable {
  if (isatty(fd)) return new WriteStream(fd);
  if (isPipe(fd)) return new Socket({ fd, readable: false });
  // Written at once, so that results and messages keep their order in one file.
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  });
}
