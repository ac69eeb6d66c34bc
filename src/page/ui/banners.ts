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

  withdraw(kind: Kind): void {
    this.shown.get(kind)?.remove();
    this.shown.delete(kind);
  }
}
