import { type Cell, describeFamily, type FamilyId } from "../../../index.js";
import { readKey } from "../../../page/input/keys.js";
import { button, type Child, h, setAttributes } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { capitalised } from "../../../page/words.js";
import { allows, type PackDraft, type Snapshot } from "../../data/draft.js";
import type { DraftEditor } from "../../logic/draft-editor.js";
import { eraseClue, moveClue, putClue, Refusal, stepNumber, toggleLock } from "../../logic/edits.js";
import { beside, type Command, commandFor, commandsOf, isDirection, Typing } from "../../logic/keys.js";
import type { Canvas } from "./canvas.js";

/** Turns what the setter does into edits. */
export class EditInput {
  /** Why the last thing tried was not done. */
  refusal: string | undefined;
  private readonly typing: Typing;

  constructor(
    private readonly draftEditor: DraftEditor,
    private readonly onRefusal: () => void,
  ) {
    this.typing = new Typing(draftEditor);
  }

  /** Says whether the edit was allowed. */
  edit(change: (draft: PackDraft) => Snapshot): boolean {
    return this.attempt(() => this.draftEditor.edit(change));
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
    const { game } = describeFamily(this.draftEditor.draft.chart.family);
    const meaning = readKey({ ...game, keys: { z: "undo", y: "redo" } }, event);
    const command = commandFor(event);
    if (meaning === "undo" || meaning === "redo") this.draftEditor.travel(meaning);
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

function capOf(command: Command): Child {
  if (command.kind === "digit") return command.label;
  if (command.kind === "step") return icon(command.by > 0 ? "plus" : "minus");
  if (command.kind !== "face") return icon(command.kind);
  const { face } = command;
  if (face.type === "arrow") return h("span", { class: "clue", "data-direction": face.direction }, icon("arrow"));
  return face.type === "circle" ? h("span", { class: "ring" }) : "?";
}

/** A key for everything that can go in a cell. */
export class Keypad {
  readonly element: HTMLElement;
  private readonly keys: Map<Command, HTMLElement>;

  constructor(family: FamilyId, onPress: (command: Command, time: number) => void) {
    const keyFor = (command: Command): HTMLElement => {
      const title = command.kind === "digit" ? undefined : `${command.label} (${capitalised(command.keys[0])})`;
      return button(
        { class: "button key", "aria-label": command.label, title },
        () => onPress(command, performance.now()),
        capOf(command),
      );
    };
    this.keys = new Map(commandsOf(family).map((command) => [command, keyFor(command)]));
    const rowOf = (name: string, ofDigits: boolean): HTMLElement =>
      h(
        "div",
        { class: name },
        ...[...this.keys].flatMap(([{ kind }, key]) => ((kind === "digit") === ofDigits ? key : [])),
      );
    this.element = h(
      "div",
      { class: "keypad", role: "group", "aria-label": "Clues" },
      rowOf("digits", true),
      rowOf("signs", false),
    );
  }

  setLocked(isLocked: boolean): void {
    for (const [{ kind }, key] of this.keys) if (kind === "lock") setAttributes(key, { "aria-pressed": isLocked });
  }
}
