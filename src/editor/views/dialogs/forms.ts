import { GRADES, type Grade } from "../../../index.js";
import { openDialog } from "../../../page/ui/dialog.js";
import { type Child, fill, h, setAttributes } from "../../../page/ui/dom.js";
import { capitalised } from "../../../page/words.js";
import type { Context } from "../context.js";

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function fieldRow(...fields: Child[]): HTMLElement {
  return h("div", { class: "fields" }, ...fields);
}

/** Hands on the text as it is typed, or `undefined` where there is none. */
export function textField(
  label: string,
  value: string | undefined,
  onInput: (text: string | undefined) => void,
): HTMLElement {
  const input = h("input", { type: "text", value, autocomplete: "off" });
  input.addEventListener("input", () => onInput(input.value.trim() || undefined));
  // What is typed is saved already, so Enter only has to close the dialog.
  input.addEventListener("keypress", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    input.closest("dialog")?.close();
  });
  return field(label, input);
}

/** A text that must not be empty. Until it is acceptable, the one from before the typing stays. */
export function idField(
  label: string,
  id: string,
  taken: ReadonlySet<string>,
  onInput: (id: string) => void,
): HTMLElement {
  const fault = faultLine();
  const typed = textField(label, id, (text) => {
    const complaint = text === undefined ? "An id cannot be empty." : taken.has(text) && "Another chart has this id.";
    fill(fault, complaint);
    setAttributes(typed.lastElementChild as Element, { "aria-invalid": complaint !== false });
    onInput(text === undefined || complaint ? id : text);
  });
  return h("div", {}, typed, fault);
}

/** A menu whose choices are values and their names. */
export class Menu<Value extends string> {
  readonly element: HTMLElement;
  private readonly select: HTMLSelectElement;

  constructor(label: string, choices: readonly (readonly [Value, string])[], value: Value, onChange?: () => void) {
    this.select = h(
      "select",
      { "aria-label": label },
      ...choices.map(([choice, name]) => h("option", { value: choice }, name)),
    );
    this.select.value = value;
    if (onChange) this.select.addEventListener("change", onChange);
    this.element = field(label, this.select);
  }

  get value(): Value {
    return this.select.value as Value;
  }

  set value(value: Value) {
    this.select.value = value;
  }
}

export const GRADE_CHOICES: readonly (readonly [Grade, string])[] = GRADES.map((grade) => [grade, capitalised(grade)]);

export function faultLine(): HTMLElement {
  return h("p", { class: "fault", role: "alert" });
}

export function noteItems(notes: readonly string[]): HTMLElement[] {
  return notes.map((note) => h("li", {}, note));
}

export function messageOf(error: unknown): string {
  return (error as Error).message;
}

/** A dialog that waits for the dialog worker. Closing it cancels the dialog. */
export function openJobDialog({ workers }: Context, title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = openDialog(title, "narrow", ...content);
  dialog.addEventListener("close", () => workers.dialog.cancel());
  return dialog;
}
