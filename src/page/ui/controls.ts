import { THEMES, type Theme } from "../data/themes.js";
import { capitalised } from "../words.js";
import { button, h } from "./dom.js";
import { type IconName, icon } from "./icons.js";

export function toggle(label: string, on: boolean, onChange: (on: boolean) => void): HTMLElement {
  const input = h("input", { type: "checkbox", role: "switch", checked: on || undefined });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "switch" }, h("span", {}, label), input);
}

export function themeChoice(current: Theme, onChange: (theme: Theme) => void): HTMLElement {
  const options = THEMES.map((theme) => {
    const input = h("input", { type: "radio", name: "theme", checked: theme === current || undefined });
    input.addEventListener("change", () => onChange(theme));
    return h("label", {}, input, capitalised(theme));
  });
  const choice = h("div", { class: "segments", role: "radiogroup", "aria-label": "Theme" }, ...options);
  return h("div", { class: "switch" }, h("span", {}, "Theme"), choice);
}

export function actionButton(name: IconName, label: string, onPress: () => void): HTMLButtonElement {
  return button({ class: "button action" }, onPress, icon(name), h("span", {}, label));
}
