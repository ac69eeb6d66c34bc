import type { Direction, GamepadButtonName } from "../../index.js";

export type PadInput = GamepadButtonName | Direction;

/** The buttons' numbers in the standard gamepad layout. */
const LAYOUT: Readonly<Record<PadInput, number>> = {
  ...{ A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Back: 8, Start: 9 },
  ...{ up: 12, down: 13, left: 14, right: 15 },
};

const REPEAT_DELAY_MS = 400;
const REPEAT_EVERY_MS = 110;

export function isDirection(input: string): input is Direction {
  return input === "up" || input === "down" || input === "left" || input === "right";
}

export interface Press {
  readonly input: PadInput;
  readonly repeat: boolean;
}

/** Turns buttons that are down into presses. Only the d-pad repeats. */
export class PressTracker {
  private readonly nextRepeat = new Map<PadInput, number>();

  presses(isDown: (button: number) => boolean, now: number): Press[] {
    return (Object.keys(LAYOUT) as PadInput[]).flatMap((input): Press[] => {
      const due = this.nextRepeat.get(input);
      if (!isDown(LAYOUT[input])) {
        this.nextRepeat.delete(input);
        return [];
      }
      const repeat = due !== undefined;
      if (repeat && (!isDirection(input) || now < due)) return [];
      this.nextRepeat.set(input, now + (repeat ? REPEAT_EVERY_MS : REPEAT_DELAY_MS));
      return [{ input, repeat }];
    });
  }
}

/** Polls every frame, but only while a gamepad is connected. */
export function watchGamepads(onPress: (press: Press) => void): void {
  const tracker = new PressTracker();
  let frame = 0;
  const poll = (now: number): void => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    tracker.presses((button) => pads.some((pad) => pad.buttons[button]?.pressed), now).forEach(onPress);
  };
  const start = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", start);
  start();
}
