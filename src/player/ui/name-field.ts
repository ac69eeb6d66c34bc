import { fill, h, setAttributes } from "../../page/ui/dom.js";
import { ANONYMOUS, NAME_RULE, tidyName } from "../data/names.js";
import type { Saves } from "../storage/saves.js";

/**
 * A text field that saves the player's name as it is typed. While the text breaks the rule, the name before it holds.
 * Once it is typed in full, it goes on the player's records that have none.
 */
export function nameField(
  label: string,
  name: string,
  saves: Saves,
  onName: (name: string, finished: boolean) => void,
): HTMLElement {
  const input = h("input", { type: "text", value: name, placeholder: ANONYMOUS, autocomplete: "nickname" });
  const fault = h("p", { class: "fault", role: "alert" });
  let accepted = name;
  const check = (finished: boolean): void => {
    const tidy = tidyName(input.value);
    saves.changeSettings({ name: tidy ?? accepted });
    if (finished) saves.claim();
    onName(tidy ?? accepted, finished);
    if (finished) accepted = tidy ?? accepted;
    // Every good name starts out one letter long.
    const complain = tidy === undefined && (finished || input.value.trim().length > 1);
    setAttributes(input, { "aria-invalid": complain });
    fill(fault, complain && `${NAME_RULE} It stays ${accepted || ANONYMOUS} for now.`);
  };
  input.addEventListener("input", () => check(false));
  input.addEventListener("change", () => check(true));
  return h("div", { class: "name-field" }, h("label", {}, h("span", {}, label), input), fault);
}
