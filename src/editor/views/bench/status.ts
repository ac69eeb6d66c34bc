import { type Child, fill, h, setAttributes, setText } from "../../../page/ui/dom.js";
import type { Report } from "../../logic/words.js";

/** How the draft stands, in words. */
export class Status {
  private readonly headline = h("h2");
  private readonly detail = h("p");
  private readonly remedy = h("div", { class: "remedy" });
  readonly element = h(
    "section",
    { class: "verdict" },
    h("div", { role: "status" }, this.headline, this.detail),
    this.remedy,
  );

  show({ tone, headline, detail }: Report, isBusy: boolean, remedy: Child): void {
    setAttributes(this.element, { "data-tone": tone, "aria-busy": isBusy });
    setText(this.headline, headline);
    setText(this.detail, detail);
    if (this.remedy.firstChild !== (remedy || null)) fill(this.remedy, remedy);
  }
}
