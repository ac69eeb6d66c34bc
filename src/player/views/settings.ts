import { playTimesCsv } from "../logic/play-times.js";
import { capitalised } from "../logic/words.js";
import { type Settings, THEMES } from "../storage/documents.js";
import { askFirst, openDialog } from "../ui/dialog.js";
import { button, download, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameField } from "../ui/name-field.js";
import type { Context } from "./view.js";

function wantsStillness({ reducedMotion }: Settings): boolean {
  return reducedMotion ?? matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function applyAppearance(settings: Settings): void {
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.dataset.still = String(wantsStillness(settings));
}

function toggle(label: string, on: boolean, onChange: (on: boolean) => void): HTMLElement {
  const input = h("input", { type: "checkbox", role: "switch", checked: on || undefined });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "switch" }, h("span", {}, label), input);
}

function themeChoice(current: Settings["theme"], onChange: (theme: Settings["theme"]) => void): HTMLElement {
  const options = THEMES.map((theme) => {
    const input = h("input", { type: "radio", name: "theme", checked: theme === current || undefined });
    input.addEventListener("change", () => onChange(theme));
    return h("label", {}, input, capitalised(theme));
  });
  const choice = h("div", { class: "segments", role: "radiogroup", "aria-label": "Theme" }, ...options);
  return h("div", { class: "switch" }, h("span", {}, "Theme"), choice);
}

export function openSettings({ saves, catalog }: Context, onChange: () => void, onNewPlayer: () => void): void {
  const settings = saves.settings();
  const change = (changes: Partial<Settings>): void => {
    saves.changeSettings(changes);
    onChange();
  };
  const exportTimes = (): void => download("play-times.csv", "text/csv", playTimesCsv(catalog.entries(), saves));
  const warning =
    "The marks, the solved charts and the name are cleared. Records and the times of finished games stay.";
  const handOver = (): void => askFirst("Hand over to a new player?", warning, "Clear progress", onNewPlayer);
  openDialog(
    "Settings",
    "narrow",
    nameField("Your name, for records", settings.name, (name) => saves.changeSettings({ name })),
    themeChoice(settings.theme, (theme) => change({ theme })),
    toggle("Show mistakes", settings.mistakes, (mistakes) => change({ mistakes })),
    toggle("Sound", settings.sound, (sound) => change({ sound })),
    toggle("Reduced motion", wantsStillness(settings), (reducedMotion) => change({ reducedMotion })),
    h("h3", {}, "Play-testing"),
    h(
      "div",
      { class: "choices" },
      button({}, exportTimes, icon("download"), "Play times (CSV)"),
      button({}, handOver, "New player"),
    ),
  );
}
