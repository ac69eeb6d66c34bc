import { h, setText } from "../../../page/ui/dom.js";
import { iconButton } from "../../../page/ui/icons.js";
import { sizeText } from "../../../page/words.js";
import type { Session } from "../../logic/session.js";
import { clockText, STANDINGS, titleOf } from "../../logic/words.js";
import { type Context, topBar } from "../view.js";

/** The bar above a chart: its title, its clock and the standing of the attempt. */
export class PlayHeader {
  readonly element: HTMLElement;
  private readonly clock = h("span", { class: "clock", role: "timer", "aria-label": "Time" });
  private readonly standing = h("span", { class: "standing" });
  private readonly ticker = setInterval(() => this.update(), 250);

  constructor(
    private readonly session: Session,
    context: Context,
    back: HTMLElement,
    onRules: () => void,
  ) {
    const { entry, game } = session;
    const { difficulty, author } = entry.chart;
    const [title, size] = [titleOf(entry), sizeText(entry.chart)];
    const facts = [!title.includes(size) && size, difficulty && `graded ${difficulty.grade}`, author && `by ${author}`];
    const subtitle = h(
      "p",
      {},
      h("span", { class: "game-name" }, game.title, facts.some(Boolean) && " · "),
      facts.filter(Boolean).join(" · "),
    );
    this.element = topBar(
      context,
      back,
      h("div", { class: "titles" }, h("h1", {}, title), subtitle),
      h("div", { class: "timing" }, game.timing !== "relaxed" && this.clock, this.standing),
      iconButton("rules", "Rules", onRules),
    );
  }

  update(): void {
    setText(this.clock, clockText(this.session.elapsed()));
    setText(this.standing, STANDINGS[this.session.standing]);
  }

  close(): void {
    clearInterval(this.ticker);
  }
}
