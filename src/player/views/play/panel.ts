import { fill, h, setAttributes, setText } from "../../../page/ui/dom.js";
import { FAULTS } from "../../logic/words.js";
import type { Context } from "../view.js";
import type { Controller } from "./controller.js";
import { finishCard } from "./finish.js";
import { Toolbox } from "./toolbox.js";

/** What stands beside the board: the message, and the tools or the finish card. */
export class Panel {
  readonly element: HTMLElement;
  private readonly toolbox: Toolbox;
  private readonly message = h("p", { class: "message", role: "status" });
  private readonly result = h("div", { class: "result" });

  constructor(
    private readonly controller: Controller,
    private readonly context: Context,
    onWatch: () => void,
  ) {
    this.toolbox = new Toolbox(controller, onWatch);
    this.element = h("div", { class: "panel" }, this.message, this.toolbox.element, this.result);
    // A long message takes room from the board. It keeps it while a finger works there, or the cells would move.
    const { style } = this.message;
    controller.frame.element.addEventListener("pointerdown", () => {
      style.minHeight = `${this.message.getBoundingClientRect().height}px`;
    });
    this.element.addEventListener("click", () => style.removeProperty("min-height"));
  }

  /** Goes to the finish card, or else to the board. */
  focus(): void {
    const heading = this.result.querySelector("h2");
    if (heading) heading.focus();
    else this.controller.board.focus();
  }

  focusControls(): void {
    (this.toolbox.element.hidden ? this.result : this.toolbox.element).querySelector("button")?.focus();
  }

  update(): void {
    const { session, message } = this.controller;
    const { progress, entry, game } = session;
    const { fault } = entry.chart;
    const isNewHint = message?.kind === "hint" && message.text !== this.message.textContent;
    setText(this.message, message?.text ?? (fault ? FAULTS[fault].text : game.goal));
    setAttributes(this.message, { "data-kind": message?.kind ?? (fault && "note") });
    // The hint that finished the chart still has its reason to give.
    this.message.hidden = progress.solved && message?.kind !== "hint";
    this.toolbox.update();
    if (this.toolbox.element.hidden !== progress.solved) {
      this.toolbox.element.hidden = progress.solved;
      fill(this.result, progress.solved && finishCard(session, this.context, () => this.controller.restart()));
      this.focus();
    }
    this.result
      .querySelector(".unsaved")
      ?.toggleAttribute("hidden", !this.context.saves.hasUnsavedFinish(entry.fingerprint));
    if (isNewHint) this.message.scrollIntoView({ block: "nearest" });
  }
}
