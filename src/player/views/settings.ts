import { themeChoice, toggle } from "../../page/ui/controls.js";
import { askFirst, openDialog } from "../../page/ui/dialog.js";
import { button, download, h } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { offlineVoice } from "../audio/speech.js";
import { playTimesCsv } from "../logic/play-times.js";
import type { Settings } from "../storage/documents.js";
import { nameField } from "../ui/name-field.js";
import type { Context } from "./view.js";

function wantsStillness({ reducedMotion }: Settings): boolean {
  return reducedMotion ?? matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function applyAppearance(settings: Settings): void {
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.dataset.still = String(wantsStillness(settings));
}

export function openSettings({ saves, catalog }: Context, onChange: () => void, onNewPlayer: () => void): void {
  const settings = saves.settings();
  const change = (changes: Partial<Settings>): void => {
    saves.changeSettings(changes);
    onChange();
  };
  const exportTimes = (): void => download("play-times.csv", "text/csv", playTimesCsv(catalog, saves));
  const warning = "The marks, the solved charts and the name are cleared. Records and play times stay.";
  const handOver = (): void => askFirst("Hand over to a new player?", warning, "Clear progress", onNewPlayer);
  openDialog(
    "Settings",
    "narrow",
    nameField("Your name, for records", settings.name, saves, (_, finished) => finished && onChange()),
    themeChoice(settings.theme, (theme) => change({ theme })),
    toggle("Show mistakes", settings.mistakes, (mistakes) => change({ mistakes })),
    toggle("Sound", settings.sound, (sound) => change({ sound })),
    toggle("Music", settings.music, (music) => change({ music })),
    offlineVoice()
      ? toggle("Speak Watch's captions", settings.speech, (speech) => change({ speech }))
      : h("p", { class: "aside" }, "Watch cannot speak here: this browser has no offline English voice."),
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
