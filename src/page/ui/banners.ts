import { type Child, h } from "./dom.js";
import { iconButton } from "./icons.js";

/** Notices across the top of a page. Each kind is shown once, until it is withdrawn. */
export class Banners<Kind> {
  readonly element = h("div", { class: "banners", role: "alert" });
  private readonly shown = new Map<Kind, HTMLElement>();

  show(kind: Kind, text: string, action?: Child): void {
    if (this.shown.has(kind)) return;
    const dismiss = iconButton("close", "Dismiss", () => banner.remove());
    const banner = h("p", {}, h("span", {}, text), action, dismiss);
    this.shown.set(kind, banner);
    this.element.append(banner);
  }

  /** Says whether it had been shown. */
  withdraw(kind: Kind): boolean {
    this.shown.get(kind)?.remove();
    return this.shown.delete(kind);
  }
}
