import { fill, h, setAttributes, setText } from "../../../page/ui/dom.js";
import { FAULTS, lessonsOf } from "../../logic/words.js";
import type { Context } from "../view.js";
import type { Controller, Message } from "./controller.js";
import { finishCard } from "./finish.js";
import { Toolbox } from "./toolbox.js";

/** What stands beside the board: the message, and the tools or the finish card. */
export class Panel {
  readonly element: HTMLElement;
  private readonly toolbox: Toolbox;
  /** A reminder, on a level that brings in one technique. */
  private readonly lesson?: string;
  private readonly message: HTMLElement;
  private readonly result = h("div", { class: "result" });
  private lastHint: Message | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly context: Context,
    onWatch: () => void,
  ) {
    this.toolbox = new Toolbox(controller, onWatch);
    const reason = controller.cases.element;
    this.message = controller.cases.caption;
    const lessons = lessonsOf(controller.session.entry.chart);
    if (lessons.length === 1) this.lesson = `New here: ${lessons[0].description}`;
    this.element = h("div", { class: "panel" }, reason, this.toolbox.element, this.result);
    // A long message takes room from the board. It keeps it while a finger works there, or the cells would move.
    const { style } = reason;
    controller.frame.element.addEventListener("pointerdown", () => {
      style.minHeight = `${reason.getBoundingClientRect().height}px`;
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
    // Turning to a case must not scroll its button from under the finger.
    const isNewHint = message?.argument && message !== this.lastHint;
    if (isNewHint) this.lastHint = message;
    setText(this.message, message?.text ?? (fault ? FAULTS[fault].text : (this.lesson ?? game.goal)));
    setAttributes(this.message, { "data-kind": message?.kind ?? (fault && "note") });
    // The hint that finished the chart still has its reason to give.
    this.message.hidden = progress.solved && message?.kind !== "hint";
    this.toolbox.update();
    if (document.activeElement?.closest(".case-bar[hidden]")) this.focus();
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
