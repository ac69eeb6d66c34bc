import type { Game, Marks, Step } from "../../index.js";
import { headingOf, type Slide, slidesOf, summaryOf } from "../data/slides.js";
import type { Scene } from "./board.js";
import { h, setAttributes, setEnabled, setText } from "./dom.js";
import { iconButton } from "./icons.js";

/** A step, and the board as it was before it. */
export interface Argument {
  readonly step: Step;
  readonly before: Marks;
}

const KEYS: Readonly<Record<string, number>> = { n: 1, p: -1 };

function longestText(steps: readonly Step[], game: Game): string {
  const told = steps.flatMap((step) => [step, ...slidesOf(step, game)]);
  return told.reduce((most, { text }) => (text.length > most.length ? text : most), "");
}

/**
 * A caption, under buttons that go through a step's cases or a what-if's links. After each turn its owner draws
 * `scene` and shows `slide.text` in `caption`, or the step itself if there is no slide.
 */
export class CaseViewer {
  readonly element: HTMLElement;
  readonly caption = h("p", { class: "message", role: "status" });
  private readonly captions = h("div", { class: "captions" }, this.caption);
  private readonly heading = h("span", { role: "status" });
  private readonly previous = iconButton("back", "Previous case", () => this.turn(-1));
  private readonly next = iconButton("forward", "Next case", () => this.turn(1));
  private readonly closer = iconButton("close", "Close the case", () => this.close());
  private readonly bar = h("div", { class: "case-bar" }, this.heading, this.closer, this.previous, this.next);
  private argument: Argument | undefined;
  private slides: readonly Slide[] = [];
  /** Counts slides from 1. The step itself is 0. */
  private position = 0;

  /** Given every step that it will show, it holds their room from the start, so that the board keeps still. */
  constructor(
    private readonly game: Game,
    private readonly onTurn: () => void,
    private readonly allSteps?: readonly Step[],
  ) {
    this.element = h("div", { class: "reason" }, this.bar, this.captions);
    setAttributes(this.previous, { title: "Previous case (P)", "aria-keyshortcuts": "P" });
    setAttributes(this.next, { title: "Next case (N)", "aria-keyshortcuts": "N" });
    this.makeRoomFor(allSteps ?? []);
    this.update();
  }

  get slide(): Slide | undefined {
    return this.slides[this.position - 1];
  }

  get scene(): Scene | undefined {
    return this.argument && this.slide && { ...this.slide, marks: this.argument.before };
  }

  /** Starts at the step itself. */
  load(argument: Argument | undefined): void {
    this.argument = argument;
    this.slides = argument ? slidesOf(argument.step, this.game) : [];
    this.position = 0;
    if (!this.allSteps) this.makeRoomFor(argument && this.slides.length > 0 ? [argument.step] : []);
    this.update();
  }

  /** For automatic play: goes to the next slide, if there is one, and does not call back. */
  advance(): boolean {
    if (this.position === this.slides.length) return false;
    this.position++;
    this.update();
    return true;
  }

  /** Goes back to the step itself. Says whether a slide was open. */
  close(): boolean {
    const wasOpen = this.position > 0;
    if (wasOpen) this.turn(-this.position);
    return wasOpen;
  }

  /** Says whether the key was for it. */
  onKey(event: KeyboardEvent): boolean {
    const by = KEYS[event.key.toLowerCase()];
    if (!by || this.slides.length === 0 || event.ctrlKey || event.metaKey || event.altKey) return false;
    event.preventDefault();
    this.turn(by);
    return true;
  }

  /** Past either end lies the step itself. */
  private turn(by: number): void {
    const stops = this.slides.length + 1;
    this.position = (this.position + by + stops) % stops;
    this.update();
    this.onTurn();
  }

  private makeRoomFor(steps: readonly Step[]): void {
    this.bar.hidden = !steps.some(summaryOf);
    setAttributes(this.captions, { "data-longest": longestText(steps, this.game) });
  }

  private update(): void {
    const { slide, argument } = this;
    setText(this.heading, slide ? headingOf(slide) : argument ? summaryOf(argument.step) : "");
    setAttributes(this.element, { "data-verdict": slide?.verdict });
    for (const turner of [this.previous, this.next]) setEnabled(turner, this.slides.length > 0);
    setEnabled(this.closer, slide !== undefined);
  }
}
