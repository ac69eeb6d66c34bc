import { type Cell, fingerprintOf, type Suggestion } from "../../../index.js";
import type { Background } from "../../../page/background.js";
import { button, fill, h } from "../../../page/ui/dom.js";
import type { Sketch } from "../../data/draft.js";
import type { Jobs } from "../../jobs.js";
import { applyEdits } from "../../logic/edits.js";
import { gapsIn } from "../../logic/symmetry.js";
import { outcomeOf } from "../../logic/words.js";
import { messageOf } from "../fields.js";

export interface SuggestionListener {
  /** The cells of the suggestion that has the pointer or the focus. */
  point(cells: readonly Cell[]): void;
  apply(suggestion: Suggestion): void;
}

/** The best single edits, found afresh for each sketch that it is shown. */
export class Suggestions {
  readonly element = h("div", { class: "drawer suggestions", role: "group", "aria-label": "Suggestions" });
  private subject: string | undefined;

  constructor(
    private readonly worker: Background<Jobs>,
    private readonly listener: SuggestionListener,
  ) {}

  async consider(sketch: Sketch): Promise<void> {
    const subject = JSON.stringify([fingerprintOf(sketch.chart), sketch.open, sketch.locked, sketch.symmetry]);
    if (subject === this.subject) return;
    this.subject = subject;
    this.say("Trying edits…");
    try {
      const suggestions = await this.worker.run("suggest", sketch);
      if (suggestions.length === 0) this.say("No single edit was found that helps.");
      else fill(this.element, ...suggestions.map((suggestion) => this.offer(sketch, suggestion)));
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

  private offer(sketch: Sketch, suggestion: Suggestion): HTMLElement {
    const { listener } = this;
    const isLopsided = gapsIn({ ...sketch, ...applyEdits(sketch, suggestion.edits) }).length > gapsIn(sketch).length;
    const outcome = h("small", {}, outcomeOf(suggestion), isLopsided && ", but not symmetric");
    const offer = button(
      { "data-status": suggestion.status },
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
