const DOUBLE_TAP_MS = 500;

/** In CSS pixels: how far the second tap of a double tap may land from the first. */
const REACH = { finger: 32, mouse: 6 };

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly aim: Element | undefined;
}

function aimAt(x: number, y: number): Element | undefined {
  const element = document.elementFromPoint(x, y);
  return element?.closest("a, button, label, .cell") ?? element ?? undefined;
}

/** A control that was only drawn afresh counts as the same. */
function isOvertaken({ x, y, aim }: Tap): boolean {
  return !aimAt(x, y)?.isEqualNode(aim ?? null);
}

/**
 * Lets a tap act only on what it was aimed at. A tap is dropped if something else has come under it since it began,
 * or, where it is the second of a double tap, since the first began.
 */
export function dropStrayTaps(): void {
  let tap: Tap | undefined;
  let endedAt = Number.NEGATIVE_INFINITY;
  let isStray = false;
  const press = (event: PointerEvent): boolean => {
    const { clientX: x, clientY: y } = event;
    const reach = event.pointerType === "mouse" ? REACH.mouse : REACH.finger;
    const isSoon = event.timeStamp - endedAt < DOUBLE_TAP_MS;
    isStray = tap !== undefined && isSoon && Math.hypot(x - tap.x, y - tap.y) <= reach && isOvertaken(tap);
    if (!isStray) tap = { x, y, aim: aimAt(x, y) };
    return isStray;
  };
  const release = (event: PointerEvent): boolean => {
    if (!isStray) endedAt = event.timeStamp;
    return isStray;
  };
  // A click from the keyboard or from a script has no detail.
  const isStrayClick = ({ detail }: MouseEvent): boolean => detail > 0 && (isStray || (!!tap && isOvertaken(tap)));
  drop("pointerdown", (event) => event.isPrimary && press(event));
  drop("pointerup", (event) => event.isPrimary && release(event));
  drop("mousedown", isStrayClick);
  drop("click", isStrayClick);
}

function drop<Type extends keyof WindowEventMap>(type: Type, isStray: (event: WindowEventMap[Type]) => boolean): void {
  const listener = (event: WindowEventMap[Type]): void => {
    if (!isStray(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(type, listener, { capture: true });
}
