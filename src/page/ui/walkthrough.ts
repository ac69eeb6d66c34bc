import { type Game, type Marks, type Puzzle, type Step, UNMARKED } from "../../index.js";
import { openingMarks, place, placementsOf } from "../data/marks.js";
import { cellsOfSlide, headingOf } from "../data/slides.js";
import { BoardView } from "./board.js";
import { CaseViewer } from "./cases.js";
import { button, fill, h, setAttributes, setEnabled, setText } from "./dom.js";
import { BoardFrame } from "./frame.js";
import { icon, iconButton } from "./icons.js";

const SPEEDS = [1, 2, 4, 8];

/** Time to find the cells and to read the caption. */
function readingMs(reason = ""): number {
  return 900 + 35 * reason.length;
}

export interface Narrator {
  /** Settles once the caption has been said or cut short. Gives nothing if it stays silent. */
  say(text: string, speed: number): Promise<void> | undefined;
  hush(): void;
}

/** How many times its reading time a caption may be spoken, since a voice does not always tell of its end. */
const SPEECH_PATIENCE = 6;
const BREATH_MS = 300;

/** A chart solved step by step on a board of its own, with each reason as a caption. */
export class Walkthrough {
  readonly element: HTMLElement;
  private readonly board: BoardView;
  private readonly frame: BoardFrame;
  private readonly cases: CaseViewer;
  private readonly counter = h("span", { class: "counter" });
  private readonly slider = h("input", { type: "range", min: 0, value: 0, "aria-label": "Step" });
  private readonly previous = iconButton("back", "Previous step", () => this.goTo(this.position - 1, false));
  private readonly next = iconButton("forward", "Next step", () => this.goTo(this.position + 1, false));
  private readonly toggle = button({ class: "button primary" }, () => this.playOrPause());
  private readonly pace = button({ title: "Speed" }, () => this.changeSpeed());
  /** How many steps are on the board. One past the last step shows the finished chart. */
  private position = 0;
  private speed = SPEEDS[0];
  private playing = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    game: Game,
    private readonly steps: readonly Step[],
    onLeave?: () => void,
    private readonly narrator?: Narrator,
  ) {
    this.board = new BoardView(puzzle, game, "table");
    this.frame = new BoardFrame(this.board);
    this.slider.max = String(steps.length + 1);
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber, false));
    this.cases = new CaseViewer(game, () => this.show(false, true), steps);
    setAttributes(this.cases.caption, { "data-kind": "hint" });
    const panel = h(
      "div",
      { class: "panel" },
      this.cases.element,
      h("div", { class: "transport" }, this.previous, this.toggle, this.next, this.pace, this.frame.zoomButton()),
      h("div", { class: "scrubber" }, this.slider, this.counter, onLeave && button({}, onLeave, "Back to my marks")),
    );
    this.element = h("div", { class: "stage walkthrough" }, this.frame.element, panel);
    this.element.addEventListener("keydown", (event) => this.cases.onKey(event));
    this.goTo(0, false);
  }

  start(): void {
    this.goTo(0, true);
    this.toggle.focus();
  }

  close(): void {
    this.stop();
    this.frame.close();
  }

  private playOrPause(): void {
    if (this.position > this.steps.length) this.goTo(0, true);
    else this.show(!this.playing, false);
  }

  private changeSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.show(this.playing, false);
  }

  private marksAfter(count: number): Marks {
    return place(openingMarks(this.puzzle), placementsOf(this.steps.slice(0, count).flatMap(({ cells }) => cells)));
  }

  private goTo(position: number, playing: boolean): void {
    const step: Step | undefined = this.steps[position - 1];
    const hasMoved = position !== this.position;
    this.position = position;
    this.cases.load(step && { step, before: this.marksAfter(position - 1) });
    this.show(playing, hasMoved);
  }

  private goOn(): void {
    if (this.cases.advance()) this.show(true, true);
    else this.goTo(this.position + 1, true);
  }

  private show(playing: boolean, hasMoved: boolean): void {
    const finished = this.position > this.steps.length;
    const step: Step | undefined = this.steps[this.position - 1];
    const { slide, scene, caption } = this.cases;
    this.playing = playing && !finished;

    const marks = this.marksAfter(this.position);
    const solved = finished && !marks.some((row) => row.includes(UNMARKED));
    this.board.show(scene ?? { marks, solved, settled: step?.cells, reasons: step?.restsOn });
    if (step) this.frame.revealAll(slide ? cellsOfSlide(slide) : [...step.cells, ...step.restsOn]);
    const end = solved ? "Every cell is settled. The chart is solved." : "The named techniques get no further.";
    const aside = finished ? end : "We start from the clues alone.";
    const text = (slide ?? step)?.text ?? aside;
    setText(caption, text);
    this.updateControls();
    this.stop();
    // Pause is silent, but a step taken by hand is spoken.
    const spoken = slide ? `${headingOf(slide)}. ${text}` : text;
    const speech = playing || hasMoved ? this.narrator?.say(spoken, this.speed) : undefined;
    if (this.playing) this.goOnAfter(readingMs(step && spoken) / this.speed, speech);
  }

  private goOnAfter(ms: number, speech: Promise<void> | undefined): void {
    const began = performance.now();
    const goOn = (): void => this.goOn();
    const timer = setTimeout(goOn, speech ? SPEECH_PATIENCE * ms : ms);
    this.timer = timer;
    void speech?.then(() => {
      if (this.timer !== timer) return;
      clearTimeout(timer);
      // A voice that fails ends at once, and the caption must still be read.
      this.timer = setTimeout(goOn, Math.max(BREATH_MS, began + ms - performance.now()));
    });
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.narrator?.hush();
  }

  private updateControls(): void {
    const { position, playing, steps } = this;
    this.slider.valueAsNumber = position;
    setText(this.counter, `${Math.min(position, steps.length)} / ${steps.length}`);
    setText(this.pace, `${this.speed}×`);
    setAttributes(this.pace, { "aria-label": `Speed: ${this.speed}×` });
    setEnabled(this.previous, position > 0);
    setEnabled(this.next, position <= steps.length);
    const label = playing ? "Pause" : "Play";
    // Replacing a button's content under a finger would swallow the tap.
    if (this.toggle.textContent !== label) fill(this.toggle, icon(playing ? "pause" : "play"), label);
  }
}
