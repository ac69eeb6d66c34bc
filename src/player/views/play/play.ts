import { describeFamily, type GameAction } from "../../../index.js";
import { readKey } from "../../../page/input/keys.js";
import { askFirst, openDialog } from "../../../page/ui/dialog.js";
import { fill, h, setAttributes, setText } from "../../../page/ui/dom.js";
import { iconButton } from "../../../page/ui/icons.js";
import { Walkthrough } from "../../../page/ui/walkthrough.js";
import { sizeText } from "../../../page/words.js";
import { isDirection, type Press } from "../../input/gamepad.js";
import type { Entry } from "../../logic/catalog.js";
import { standingOf } from "../../logic/records.js";
import { linkTo } from "../../logic/routes.js";
import { Session } from "../../logic/session.js";
import { clockText, FAULTS, STANDINGS, titleOf } from "../../logic/words.js";
import { rulesContent } from "../rules.js";
import { backLink, type Context, topBar, type View } from "../view.js";
import { Controller } from "./controller.js";
import { finishCard } from "./finish.js";
import { Toolbox } from "./toolbox.js";

const OUTDATED = "This chart's clues have changed since you last played it. That progress has been set aside.";

/** One chart being played. */
export class PlayView implements View {
  readonly element: HTMLElement;
  readonly title: string;
  readonly parent: string;
  private readonly session: Session;
  private readonly controller: Controller;
  private readonly toolbox: Toolbox;
  private readonly stage: HTMLElement;
  private readonly clock = h("span", { class: "clock", role: "timer", "aria-label": "Time" });
  private readonly standing = h("span", { class: "standing" });
  private readonly message = h("p", { class: "message", role: "status" });
  private readonly result = h("div", { class: "result" });
  private readonly ticker = setInterval(() => this.tick(), 250);
  private watching: Walkthrough | undefined;

  constructor(
    entry: Entry,
    private readonly context: Context,
  ) {
    const outdated = context.saves.hasOnlyOutdatedProgress(entry);
    this.session = new Session(entry, context.saves);
    this.title = titleOf(entry);
    this.parent = linkTo({ view: "atlas", family: entry.chart.family });
    this.controller = new Controller(this.session, context, () => this.update());
    this.toolbox = new Toolbox(this.controller, () => this.askToWatch());
    const panel = h("div", { class: "panel" }, this.message, this.toolbox.element, this.result);
    this.stage = h("div", { class: "stage" }, this.controller.frame.element, panel);
    this.element = h(
      "div",
      { class: "page playing", "data-sea": this.session.game.tools.sea },
      this.header(),
      h("main", {}, this.stage),
    );
    this.controller.say(outdated ? { kind: "note", text: OUTDATED } : undefined);
  }

  focus(): void {
    const heading = this.result.querySelector("h2");
    if (heading) heading.focus();
    else this.controller.board.focus();
  }

  onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (this.watching) {
      if (event.key === "Escape") this.stopWatching();
      return;
    }
    const pressesControl = (event.key === " " || event.key === "Enter") && target.matches("a, button, input");
    if (pressesControl || target.matches("input[type=text]")) return;
    if (event.key === "Escape" && this.controller.strokes.cancel()) return;
    const input = readKey(this.session.game, event);
    if (!input) return;
    event.preventDefault();
    if (isDirection(input)) this.controller.move(input);
    // A held Escape would close a dialog and then leave the chart as well.
    else if (!event.repeat || input === "undo" || input === "redo") this.act(input);
  }

  onPress({ input, repeat }: Press): boolean {
    const { gamepad } = this.session.game;
    if (!gamepad) return true;
    if (this.watching) {
      if (input === "B") this.stopWatching();
      return input === "B";
    }
    const onBoard = this.controller.board.hasFocus && !this.session.progress.solved;
    if (isDirection(input)) {
      // In a game with no button for it, the way to the controls is off the edge of the board.
      const fenced = repeat || Object.values(gamepad).includes("switch-focus");
      return onBoard && (this.controller.move(input) || fenced);
    }
    const action = gamepad[input];
    if (!action || (!onBoard && (action === "apply" || action.startsWith("mark-")))) return false;
    this.act(action);
    return true;
  }

  refresh(): void {
    if (this.session.refresh()) this.controller.say(undefined);
    else this.controller.refresh();
  }

  setVisible(visible: boolean): void {
    this.controller.strokes.cancel();
    this.session.setVisible(visible);
  }

  close(): void {
    clearInterval(this.ticker);
    this.watching?.close();
    this.controller.frame.close();
    this.session.setVisible(false);
  }

  private header(): HTMLElement {
    const { entry, game } = this.session;
    const { difficulty, author } = entry.chart;
    const size = sizeText(entry.chart);
    const facts = [
      !this.title.includes(size) && size,
      difficulty && `graded ${difficulty.grade}`,
      author && `by ${author}`,
    ];
    const subtitle = h(
      "p",
      {},
      h("span", { class: "game-name" }, game.title, facts.some(Boolean) && " · "),
      facts.filter(Boolean).join(" · "),
    );
    return topBar(
      this.context,
      backLink(this.parent),
      h("div", { class: "titles" }, h("h1", {}, this.title), subtitle),
      h("div", { class: "timing" }, game.timing !== "relaxed" && this.clock, this.standing),
      iconButton("rules", "Rules", () => this.act("rules")),
    );
  }

  private act(action: GameAction): void {
    const { board } = this.controller;
    if (action === "back") location.hash = this.parent;
    else if (action === "settings") this.context.openSettings();
    else if (action === "rules") this.openRules();
    else if (action === "switch-focus" && board.hasFocus) this.focusControls();
    else if (action === "switch-focus" || action === "focus-board") board.focus();
    else this.controller.act(action);
  }

  private focusControls(): void {
    (this.session.progress.solved ? this.result : this.toolbox.element).querySelector("button")?.focus();
  }

  /** In a dialog, since leaving the chart would end a first attempt. */
  private openRules(): void {
    const rules = rulesContent(describeFamily(this.session.entry.chart.family));
    openDialog(`How to play ${this.session.game.title}`, "wide", rules.element).addEventListener("close", rules.close);
  }

  private askToWatch(): void {
    const watch = (): Promise<void> => this.watch();
    const warning = "Your marks stay as they are, but this attempt becomes aided and sets no record.";
    if (standingOf(this.session.progress) === "first") askFirst("Watch it solved?", warning, "Watch", watch);
    else watch();
  }

  private async watch(): Promise<void> {
    const { chart } = this.session.entry;
    const steps = await this.controller.think(this.context.background.run("explainPuzzle", chart));
    if (!steps) return;
    this.session.noteWatched();
    this.watching = new Walkthrough(chart, this.session.game, steps, () => this.stopWatching());
    this.stage.replaceWith(this.watching.element);
    this.watching.start();
    this.update();
  }

  private stopWatching(): void {
    this.watching?.element.replaceWith(this.stage);
    this.watching?.close();
    this.watching = undefined;
    this.focus();
  }

  private tick(): void {
    setText(this.clock, clockText(this.session.elapsed()));
  }

  private update(): void {
    const { progress, entry, game } = this.session;
    const { message } = this.controller;
    this.tick();
    setText(this.standing, STANDINGS[standingOf(progress)]);
    setText(this.message, message?.text ?? (entry.chart.fault ? FAULTS[entry.chart.fault].text : game.goal));
    setAttributes(this.message, { "data-kind": message?.kind ?? (entry.chart.fault && "note") });
    this.toolbox.update();
    if (this.toolbox.element.hidden === progress.solved) return;
    this.message.hidden = this.toolbox.element.hidden = progress.solved;
    const replay = (): void => this.controller.restart();
    fill(this.result, progress.solved && finishCard(this.session, this.context, this.parent, replay));
    this.focus();
  }
}
