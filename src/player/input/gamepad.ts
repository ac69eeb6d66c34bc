import type { Direction, GamepadButtonName } from "../../index.js";
import { HEADINGS } from "../../page/data/marks.js";

export type PadInput = GamepadButtonName | Direction;

/** The buttons' numbers in the standard gamepad layout. */
const LAYOUT: Readonly<Record<PadInput, number>> = {
  ...{ A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Back: 8, Start: 9 },
  ...{ up: 12, down: 13, left: 14, right: 15 },
};

/** How far the stick must lean to start moving, and to go on: a stick that trembles at one mark would race. */
const LEAN = { start: 0.55, keep: 0.35 };

const REPEAT_DELAY_MS = 400;
const REPEAT_EVERY_MS = 110;

export function isDirection(input: string): input is Direction {
  return input === "up" || input === "down" || input === "left" || input === "right";
}

export interface Press {
  readonly input: PadInput;
  readonly repeat: boolean;
}

type Pad = Pick<Gamepad, "mapping" | "buttons" | "axes">;

/** Turns buttons that are down, and the left stick, into presses. Only directions repeat. */
export class PressTracker {
  private readonly nextRepeat = new Map<PadInput, number>();

  presses(connected: readonly Pad[], now: number): Press[] {
    // Any other pad numbers its buttons and axes in a way of its own.
    const pads = connected.filter(({ mapping }) => mapping === "standard");
    return (Object.keys(LAYOUT) as PadInput[]).flatMap((input): Press[] => {
      const due = this.nextRepeat.get(input);
      if (!pads.some((pad) => pad.buttons[LAYOUT[input]]?.pressed || this.leansTo(pad, input))) {
        this.nextRepeat.delete(input);
        return [];
      }
      const repeat = due !== undefined;
      if (repeat && (!isDirection(input) || now < due)) return [];
      this.nextRepeat.set(input, now + (repeat ? REPEAT_EVERY_MS : REPEAT_DELAY_MS));
      return [{ input, repeat }];
    });
  }

  /** A stick leans one way at a time, and keeps to it until it comes back. */
  private leansTo({ axes: [x = 0, y = 0] }: Pad, input: PadInput): boolean {
    if (!isDirection(input)) return false;
    const leanTo = (direction: Direction): number => x * HEADINGS[direction].col + y * HEADINGS[direction].row;
    const kept = [...this.nextRepeat.keys()].filter(isDirection).find((direction) => leanTo(direction) > LEAN.keep);
    return kept ? kept === input : leanTo(input) >= Math.max(LEAN.start, Math.abs(x), Math.abs(y));
  }
}

/** Polls every frame, but only while a gamepad is connected. */
export function watchGamepads(onPress: (press: Press) => void): void {
  const tracker = new PressTracker();
  let frame = 0;
  const poll = (now: number): void => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    tracker.presses(pads, now).forEach(onPress);
  };
  const start = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", start);
  start();
}
