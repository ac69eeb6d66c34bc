import { describeFamily, type GameAction } from "../../../index.js";
import { readKey } from "../../../page/input/keys.js";
import { askFirst, openDialog } from "../../../page/ui/dialog.js";
import { h } from "../../../page/ui/dom.js";
import { Walkthrough } from "../../../page/ui/walkthrough.js";
import { isDirection, type Press } from "../../input/gamepad.js";
import { canBeFinished, type Entry, isStarted, tabOf } from "../../logic/catalog.js";
import { standingOf } from "../../logic/records.js";
import { linkTo } from "../../logic/routes.js";
import { Session } from "../../logic/session.js";
import { titleOf } from "../../logic/words.js";
import { rulesContent } from "../rules.js";
import { backLink, type Context, type View } from "../view.js";
import { Controller } from "./controller.js";
import { PlayHeader } from "./header.js";
import { lessonContent, openLesson } from "./lesson.js";
import { Panel } from "./panel.js";

const OUTDATED = "This chart's clues have changed since you last played it. That progress has been set aside.";
const REOPENED = "This attempt began on another visit or in another tab. A move here makes it practice.";
const REPEATED = "You have tried these clues before, so this attempt is practice.";

/** One chart being played. */
export class PlayView implements View {
  readonly element: HTMLElement;
  readonly title: string;
  readonly parent: string;
  private readonly session: Session;
  private readonly controller: Controller;
  private readonly header: PlayHeader;
  private readonly panel: Panel;
  private readonly stage: HTMLElement;
  private watching: Walkthrough | undefined;
  private isLessonDue: boolean;

  constructor(
    entry: Entry,
    private readonly context: Context,
  ) {
    const outdated = !entry.fresh && context.saves.hasOnlyOutdatedProgress(entry);
    const before = context.saves.openAttempt(entry);
    this.session = new Session(entry, context.saves);
    this.isLessonDue = !this.session.progress.everSolved && !isStarted(entry, context.saves);
    this.title = titleOf(entry);
    this.parent = linkTo({ view: "atlas", family: tabOf(entry.chart) });
    this.controller = new Controller(this.session, context, () => this.update());
    const back = backLink(this.parent);
    back.addEventListener("click", (event) => {
      if (!this.isAtStake) return;
      event.preventDefault();
      this.leave();
    });
    this.header = new PlayHeader(this.session, context, back, () => this.act("rules"));
    this.panel = new Panel(this.controller, context, () => this.askToWatch());
    this.stage = h("div", { class: "stage" }, this.controller.frame.element, this.panel.element);
    this.element = h(
      "div",
      { class: "page playing", "data-sea": this.session.game.tools.sea },
      this.header.element,
      h("main", {}, this.stage),
    );
    const isDemoted = before && standingOf(before) === "first" && this.session.progress.practice;
    const isRepeat = !this.session.progress.practice && this.session.isRepeat;
    const note = (outdated && OUTDATED) || (isDemoted && REOPENED) || (isRepeat && REPEATED);
    this.controller.say(note ? { kind: "note", text: note } : undefined);
  }

  /** Whether leaving the chart now would cost the chance of a record. */
  private get isAtStake(): boolean {
    const { game, progress, entry } = this.session;
    const isOpen = !progress.solved && canBeFinished(entry);
    return game.timing === "one-sitting" && isOpen && this.session.standing === "first";
  }

  focus(): void {
    this.panel.focus();
    if (this.isLessonDue) openLesson(this.session.entry, this.context);
    this.isLessonDue = false;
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
    if (this.controller.cases.onKey(event) || (event.key === "Escape" && this.controller.cases.close())) return;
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
    if (input === "B" && this.controller.cases.close()) return true;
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
    this.header.close();
    this.watching?.close();
    this.controller.frame.close();
    this.session.setVisible(false);
  }

  private act(action: GameAction): void {
    const { board } = this.controller;
    if (action === "back") this.leave();
    else if (action === "settings") this.context.openSettings();
    else if (action === "rules") this.openRules();
    else if (action === "switch-focus" && board.hasFocus) this.panel.focusControls();
    else if (action === "switch-focus" || action === "focus-board") board.focus();
    else this.controller.act(action);
  }

  private leave(): void {
    const go = (): void => location.assign(this.parent);
    const warning = "Your marks are kept, but this first attempt ends. What follows is practice, and sets no record.";
    if (this.isAtStake) askFirst("Give up the first try?", warning, "Leave", go);
    else go();
  }

  /** In a dialog, since leaving the chart would end a first attempt. */
  private openRules(): void {
    const rules = rulesContent(describeFamily(this.session.entry.chart.family), this.context.narrator);
    const lesson = lessonContent(this.session.entry, this.context);
    openDialog(`How to play ${this.session.game.title}`, "wide", lesson, rules.element).addEventListener(
      "close",
      rules.close,
    );
  }

  private askToWatch(): void {
    const watch = (): Promise<void> => this.watch();
    const warning = "Your marks stay as they are, but this attempt becomes aided and sets no record.";
    if (this.session.standing === "first") askFirst("Watch it solved?", warning, "Watch", watch);
    else watch();
  }

  private async watch(): Promise<void> {
    const { chart } = this.session.entry;
    const steps = await this.controller.think(this.context.background.run("explainPuzzle", chart));
    if (!steps) return;
    this.session.noteWatched();
    this.watching = new Walkthrough(chart, this.session.game, steps, () => this.stopWatching(), this.context.narrator);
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

  private update(): void {
    this.header.update();
    this.panel.update();
  }
}
