import { type Content, fileError, piecesOf, writeFileAtomically } from "../../node/files.js";
import { leaveWord } from "./last-word.js";

/** Writes a command's result to the `-o` file, atomically, or else to standard output. */
export async function writeOutput(content: Content, file?: string): Promise<void> {
  if (file !== undefined && file !== "-") {
    return writeFileAtomically(file, content, (draft) => leaveWord({ draft }));
  }
  for (const piece of piecesOf(content)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      process.stdout.write(piece, resolve);
    });
    // The reader has all that it wants, as with `| head`.
    if (error?.code === "EPIPE") return;
    if (error) throw fileError("write", "standard output", error);
  }
}
