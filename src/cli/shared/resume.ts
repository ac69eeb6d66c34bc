import { countOf } from "../../model/text.js";
import { Checkpoint } from "../../node/checkpoint.js";
import { isReplaced } from "../../node/files.js";
import { note, onInterruptionSay, warn } from "./terminal.js";

/** The checkpoint of a request whose pack goes to a file. Says so if it goes on from an earlier run. */
export async function resume(request: object, output = "-"): Promise<Checkpoint | undefined> {
  if (output === "-" || !isReplaced(output)) return undefined;
  const checkpoint = await Checkpoint.open(output, request, {
    onSaved: () => onInterruptionSay("The finished charts are kept, and the same command goes on from there."),
    onFault: ({ message }) => warn(`${message} An interruption would lose the charts made from here on.`),
  });
  if (checkpoint.charts > 0)
    note(`Resuming ${output} with ${countOf(checkpoint.charts, "chart")} from an earlier run.`);
  return checkpoint;
}
