import type { Ending } from "../../../index.js";
import { markAt } from "../../../page/data/marks.js";
import type { Scene } from "../../../page/ui/board.js";
import { button, h, setAttributes, setEnabled, setText } from "../../../page/ui/dom.js";
import { countOf } from "../../../page/words.js";
import { cellsWhere } from "../../logic/shading.js";

/** Shows one of two endings, with a ring on each cell in which they differ. */
export class Endings {
  private readonly caption = h("p", { role: "status" });
  private readonly buttons = [0, 1].map((index) => button({}, () => this.choose(index), `Ending ${index + 1}`));
  readonly element = h(
    "div",
    { class: "drawer endings" },
    h("div", { class: "choices" }, ...this.buttons),
    this.caption,
  );
  private chosen = 0;

  constructor(private readonly onChange: () => void) {}

  flip(): void {
    this.choose(1 - this.chosen);
  }

  /** Brings the buttons into line, and gives what the board is to show, if there is an ending. */
  present(endings: readonly Ending[]): Scene | undefined {
    const shown = Math.min(this.chosen, endings.length - 1);
    this.buttons.forEach((element, index) => {
      setEnabled(element, index < endings.length);
      setAttributes(element, { "aria-pressed": index === shown });
    });
    const [first, second = first] = endings;
    const differing = first ? cellsWhere(first, (cell) => markAt(first, cell) !== markAt(second, cell)) : [];
    const captions = [
      "There is no ending to show.",
      "One ending was found.",
      `They differ in ${countOf(differing.length, "ringed cell")}.`,
    ];
    setText(this.caption, captions[endings.length]);
    return first && { marks: endings[shown], notes: { differs: differing } };
  }

  private choose(index: number): void {
    this.chosen = index;
    this.onChange();
  }
}
