import { type Cell, fingerprintOf, type Suggestion } from "../../../index.js";
import type { Background } from "../../../page/background.js";
import { markAt } from "../../../page/data/marks.js";
import type { Scene } from "../../../page/ui/board.js";
import { button, fill, h, setAttributes, setEnabled, setText } from "../../../page/ui/dom.js";
import type { Draft } from "../../data/draft.js";
import type { Jobs } from "../../jobs.js";
import { applyEdits } from "../../logic/edits.js";
import { cellsWhere } from "../../logic/shading.js";
import { gapsIn } from "../../logic/symmetry.js";
import { endingsCaption, outcomeOf } from "../../logic/words.js";
import { messageOf } from "../dialogs/forms.js";
import type { LiveAnalysis } from "./live-analysis.js";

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
  present({ latest, current, isBusy }: LiveAnalysis): Scene | undefined {
    const endings = latest?.solutions ?? [];
    const shown = Math.min(this.chosen, endings.length - 1);
    this.buttons.forEach((element, index) => {
      setEnabled(element, index < endings.length);
      setAttributes(element, { "aria-pressed": index === shown });
    });
    const [first, second = first] = endings;
    const differing = current && first ? cellsWhere(first, (cell) => markAt(first, cell) !== markAt(second, cell)) : [];
    setText(this.caption, endingsCaption(current ? endings.length : 0, differing.length, isBusy));
    return first && { marks: endings[shown], notes: { differs: differing } };
  }

  private choose(index: number): void {
    this.chosen = index;
    this.onChange();
  }
}

export interface SuggestionListener {
  /** The cells of the suggestion that has the pointer or the focus. */
  point(cells: readonly Cell[]): void;
  apply(suggestion: Suggestion): void;
}

/** The best single edits, found afresh for each draft that it is shown. */
export class Suggestions {
  readonly element = h("div", { class: "drawer suggestions", role: "group", "aria-label": "Suggestions" });
  private subject: string | undefined;

  constructor(
    private readonly worker: Background<Jobs>,
    private readonly listener: SuggestionListener,
  ) {}

  async consider(draft: Draft): Promise<void> {
    const subject = JSON.stringify([fingerprintOf(draft.chart), draft.open, draft.locked, draft.symmetry]);
    if (subject === this.subject) return;
    this.subject = subject;
    this.say("Trying edits…");
    try {
      const suggestions = await this.worker.run("suggest", draft);
      if (suggestions.length === 0) this.say("No single edit was found that helps.");
      else fill(this.element, ...suggestions.map((suggestion) => this.offer(draft, suggestion)));
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  private say(text: string): void {
    this.worker.cancel();
    fill(this.element, h("p", { role: "status" }, text));
  }

  /** Stops looking, and says why. */
  rest(text: string): void {
    if (this.subject === text) return;
    this.subject = text;
    this.say(text);
  }

  private offer(draft: Draft, suggestion: Suggestion): HTMLElement {
    const { listener } = this;
    const isLopsided = gapsIn({ ...draft, ...applyEdits(draft, suggestion.edits) }).length > gapsIn(draft).length;
    const outcome = h("small", {}, outcomeOf(suggestion), isLopsided && ", but not symmetric");
    const offer = button(
      { "data-finishes": suggestion.finishes || undefined },
      () => listener.apply(suggestion),
      h("span", {}, suggestion.text),
      " ",
      outcome,
    );
    for (const type of ["pointerenter", "focus"]) offer.addEventListener(type, () => listener.point(suggestion.edits));
    for (const type of ["pointerleave", "blur"]) offer.addEventListener(type, () => listener.point([]));
    return offer;
  }
}
