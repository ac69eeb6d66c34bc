import { type Cell, describeFamily } from "../../../index.js";
import { readKey } from "../../../page/input/keys.js";
import type { Draft, Work } from "../../data/draft.js";
import { type Command, commandFor } from "../../logic/commands.js";
import type { Desk } from "../../logic/desk.js";
import { eraseClue, moveClue, putClue, Refusal, stepNumber, toggleLock } from "../../logic/edits.js";
import { allows } from "../../logic/families.js";
import { Typing } from "../../logic/typing.js";
import { beside, isDirection } from "../cursor.js";
import type { Canvas } from "./canvas.js";

/** Turns what the setter does into edits. */
export class Pen {
  /** Why the last thing tried was not done. */
  refusal: string | undefined;
  private readonly typing: Typing;

  constructor(
    private readonly desk: Desk,
    private readonly onRefusal: () => void,
  ) {
    this.typing = new Typing(desk);
  }

  /** Says whether the edit was allowed. */
  edit(change: (draft: Draft) => Work): boolean {
    return this.attempt(() => this.desk.edit(change));
  }

  /** `time` is that of the event, so that a busy machine does not part two digits. */
  perform(command: Command, cell: Cell, time: number): void {
    if (command.kind === "digit") this.attempt(() => this.typing.digit(cell, command.digit, time));
    else if (command.kind === "step") this.edit((draft) => stepNumber(draft, cell, command.by));
    else if (command.kind !== "face")
      this.edit((draft) => (command.kind === "lock" ? toggleLock : eraseClue)(draft, cell));
    else {
      this.edit((draft) => {
        const { family } = draft.chart;
        if (allows(family, command.face)) return putClue(draft, cell, command.face);
        throw new Refusal(`${describeFamily(family).name} has no such clue.`);
      });
    }
  }

  /** Says whether the key meant something. */
  press(event: KeyboardEvent, canvas: Canvas): boolean {
    const { cursor } = canvas.board;
    const { game } = describeFamily(this.desk.draft.chart.family);
    const meaning = readKey({ ...game, keys: { z: "undo", y: "redo" } }, event);
    const command = event.ctrlKey || event.metaKey ? undefined : commandFor(event.key);
    if (meaning === "undo" || meaning === "redo") this.desk.travel(meaning);
    else if (isDirection(meaning)) {
      const next = beside(cursor, meaning);
      if (!event.shiftKey || this.edit((draft) => moveClue(draft, cursor, next))) canvas.goTo(next);
    } else if (command) this.perform(command, cursor, event.timeStamp);
    else return false;
    return true;
  }

  private attempt(act: () => void): boolean {
    try {
      act();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      this.onRefusal();
      return false;
    }
  }
}
