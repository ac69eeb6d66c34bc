import type { FamilyId } from "../../../index.js";
import { button, type Child, h, setAttributes } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { capitalised } from "../../../page/words.js";
import { type Command, commandsOf } from "../../logic/commands.js";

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
