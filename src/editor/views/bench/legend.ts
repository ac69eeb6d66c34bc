import type { Grade } from "../../../index.js";
import { toggle } from "../../../page/ui/controls.js";
import { fill, h } from "../../../page/ui/dom.js";
import { capitalised } from "../../../page/words.js";
import { islandsNeedClues } from "../../logic/families.js";
import type { Shading } from "../../logic/shading.js";
import { SHADES } from "../../logic/words.js";
import type { Context } from "../context.js";
import { GRADE_CHOICES, Menu } from "../fields.js";

/** A count of each shade, and the two choices that the shading depends on. */
export class Legend {
  readonly element: HTMLElement;
  private readonly counts = h("ul", { class: "legend", "aria-label": "Cells" });
  private readonly logic: Menu<Grade>;
  private readonly open = toggle("More clues to come", false, (open) => this.context.desk.choose({ open }));

  constructor(private readonly context: Context) {
    this.logic = new Menu("Logic up to", GRADE_CHOICES, "expert", () => {
      context.workshop.changeSettings({ logic: this.logic.value });
      context.refresh();
    });
    this.element = h(
      "div",
      { class: "shades" },
      this.counts,
      h("div", { class: "lenses" }, this.logic.element, this.open),
    );
  }

  show(shading: Shading | undefined): void {
    const { desk, workshop } = this.context;
    const items = Object.entries(SHADES).map(([shade, title]) => {
      const count = shading?.[shade as keyof typeof SHADES]?.length;
      if (shade === "unproved" && !count) return undefined;
      return h(
        "li",
        { title },
        h("span", { class: `swatch ${shade}` }),
        `${capitalised(shade)} `,
        h("b", {}, `${count ?? "–"}`),
      );
    });
    fill(this.counts, ...items);
    this.logic.value = workshop.settings().logic;
    this.open.hidden = !islandsNeedClues(desk.draft.chart.family);
    (this.open.querySelector("input") as HTMLInputElement).checked = desk.draft.open;
  }
}
