import type { Game } from "../../../index.js";
import { TOOLS, type Tool } from "../../../page/data/marks.js";
import { actionButton, toggle } from "../../../page/ui/controls.js";
import { button, h, setAttributes, setEnabled } from "../../../page/ui/dom.js";
import { keyWords } from "../../logic/words.js";
import type { Controller } from "./controller.js";

function keyHintFor(game: Game, tool: Tool): HTMLElement | undefined {
  const key = Object.keys(game.keys).find((candidate) => game.keys[candidate].endsWith(`-${tool}`));
  return key === undefined ? undefined : h("kbd", { "aria-hidden": true }, keyWords(key));
}

/** The buttons for a chart that is not yet solved. */
export class Toolbox {
  readonly element: HTMLElement;
  private readonly tools: readonly HTMLButtonElement[];
  private readonly undo = actionButton("undo", "Undo", () => this.controller.act("undo"));
  private readonly redo = actionButton("redo", "Redo", () => this.controller.act("redo"));

  constructor(
    private readonly controller: Controller,
    onWatch: () => void,
  ) {
    const { game, entry } = controller.session;
    const cycles = game.pointer === "cycle";
    this.tools = TOOLS.map((tool) =>
      button(
        { class: "button tool" },
        () => controller.act(cycles ? `mark-${tool}` : `pick-${tool}`),
        h("span", { class: `swatch ${tool}` }),
        h("span", {}, game.tools[tool]),
        keyHintFor(game, tool),
      ),
    );
    const restart = actionButton("restart", "Restart", () => controller.act("restart"));
    const help = [actionButton("hint", "Hint", () => controller.hint()), actionButton("play", "Watch", onWatch)];
    for (const offer of help) setEnabled(offer, entry.chart.fault === undefined);
    this.element = h(
      "div",
      { class: "toolbox" },
      h("div", { class: "tools", role: "group", "aria-label": "Tools" }, ...this.tools, cycles && this.tapSwitch()),
      h("div", { class: "actions" }, this.undo, this.redo, restart, ...help, controller.frame.zoomButton()),
    );
    // After a click the keys should work on the board again, and not press the same button.
    this.element.addEventListener("click", (event) => event.detail > 0 && controller.board.focus(), { capture: true });
  }

  update(): void {
    const { session, tool } = this.controller;
    setEnabled(this.undo, session.progress.undo.length > 0);
    setEnabled(this.redo, session.progress.redo.length > 0);
    if (session.game.pointer === "cycle") return;
    for (const [index, element] of this.tools.entries())
      setAttributes(element, { "aria-pressed": TOOLS[index] === tool });
  }

  private tapSwitch(): HTMLElement {
    const element = toggle("Select only", false, (on) => {
      this.controller.tapSelects = on;
    });
    element.title = "A tap only selects the cell, and the buttons mark it";
    return element;
  }
}
