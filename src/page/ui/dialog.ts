import { button, type Child, h } from "./dom.js";
import { iconButton } from "./icons.js";

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

export function openDialog(title: string, kind: "narrow" | "wide", ...content: Child[]): HTMLDialogElement {
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = h(
    "dialog",
    { class: kind, "aria-label": title },
    h("header", {}, h("h2", {}, title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Closing any sooner would hand the rest of the tap to what lies under the backdrop.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => beganOutside && event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** The focus starts on Cancel, so that a second press of the same key loses nothing. */
export function askFirst(title: string, text: string, yes: string, onYes: () => void): void {
  const agree = (): void => {
    dialog.close();
    onYes();
  };
  const choices = h(
    "div",
    { class: "choices" },
    button({ autofocus: true }, () => dialog.close(), "Cancel"),
    button({ class: "button primary" }, agree, yes),
  );
  const dialog = openDialog(title, "narrow", h("p", {}, text), choices);
}
