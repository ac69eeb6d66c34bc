import type { Background } from "../../page/background.js";
import { type Child, h } from "../../page/ui/dom.js";
import { icon, iconButton } from "../../page/ui/icons.js";
import type { Narrator } from "../../page/ui/walkthrough.js";
import type { Press } from "../input/gamepad.js";
import type { Jobs } from "../jobs.js";
import type { Catalog } from "../logic/catalog.js";
import type { Saves } from "../storage/saves.js";

/** What every view may use. */
export interface Context {
  readonly catalog: Catalog;
  readonly saves: Saves;
  readonly background: Background<Jobs>;
  readonly narrator: Narrator;
  /** How many charts each shelf has been opened to. */
  readonly shelfLengths: Map<string, number>;
  openSettings(): void;
}

/** One screen. Keys and gamepad presses reach it only while no dialog is open. */
export interface View {
  readonly element: HTMLElement;
  readonly title: string;
  /** Where "back" leads. */
  readonly parent?: string;
  /** Names a list that the player comes back to as they left it. */
  readonly place?: string;
  /** Puts the focus somewhere other than the heading. */
  focus?(): void;
  onKey?(event: KeyboardEvent): void;
  /** Says whether it dealt with the press. If not, the press moves among the buttons and links. */
  onPress?(press: Press): boolean;
  /** The settings have changed, or another tab has saved something. */
  refresh?(): void;
  setVisible?(visible: boolean): void;
  close?(): void;
}

export function backLink(href: string): HTMLElement {
  return h("a", { class: "button icon-only", href, "aria-label": "Back to the atlas", title: "Atlas" }, icon("back"));
}

export function topBar(context: Context, ...children: Child[]): HTMLElement {
  const settings = iconButton("settings", "Settings", () => context.openSettings());
  return h("header", { class: "bar" }, ...children, settings);
}

/** A screen with only something to say. */
export function noticeView(context: Context, parent: string, title: string, ...lines: string[]): View {
  const notice = h("main", { class: "notice" }, icon("island"), h("h1", { tabindex: -1 }, title));
  notice.append(...lines.map((line) => h("p", {}, line)), h("a", { class: "button", href: parent }, "To the atlas"));
  return { title, parent, element: h("div", { class: "page" }, topBar(context, backLink(parent), h("span")), notice) };
}
