import type { Direction } from "../../index.js";
import { HEADINGS } from "../../page/data/marks.js";

const FOCUSABLE = 'a[href], button, input, [tabindex="0"]';

/** How far `to` lies in a direction, with any offset to the side counting extra. Infinite if it lies elsewhere. */
function effortToReach(from: DOMRect, to: DOMRect, direction: Direction): number {
  const { row, col } = HEADINGS[direction];
  const [across, down] = [
    to.x + to.width / 2 - from.x - from.width / 2,
    to.y + to.height / 2 - from.y - from.height / 2,
  ];
  const gap = across * col + down * row - (col ? from.width + to.width : from.height + to.height) / 2;
  const offset = Math.abs(col ? down : across);
  const clearance = Math.max(0, offset - (col ? from.height + to.height : from.width + to.width) / 2);
  return gap < -2 ? Number.POSITIVE_INFINITY : gap + 3 * clearance + offset / 10;
}

/** Moves the focus to the nearest control in a direction, as a d-pad should. Says whether there was one. */
export function moveFocus(scope: Element, direction: Direction): boolean {
  const controls = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => control.offsetWidth > 0);
  const active = controls.find((control) => control === document.activeElement);
  if (!active) {
    (controls.find((control) => control.classList.contains("primary")) ?? controls[0])?.focus();
    return controls.length > 0;
  }
  const from = active.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, effort: effortToReach(from, control.getBoundingClientRect(), direction) }))
    .filter(({ effort }) => Number.isFinite(effort))
    .sort((a, b) => a.effort - b.effort);
  nearest?.control.focus();
  return nearest !== undefined;
}
