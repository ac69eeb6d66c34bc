import { HEADINGS } from "../../page/data/marks.js";
import { moveFocus } from "./focus.js";
import { isDirection, type PadInput } from "./gamepad.js";

const SCROLL_STEP = 120;

/** What a gamepad does away from the board: the d-pad moves the focus, A confirms and B goes back. */
export function pressInMenu(input: PadInput, dialog: HTMLDialogElement | undefined, parent: string | undefined): void {
  if (isDirection(input)) {
    const scroller = dialog?.querySelector(".dialog-body") ?? window;
    if (!moveFocus(dialog ?? document.body, input)) scroller.scrollBy(0, HEADINGS[input].row * SCROLL_STEP);
  } else if (input === "A") {
    if (document.activeElement?.matches("a, button, input")) (document.activeElement as HTMLElement).click();
    else moveFocus(dialog ?? document.body, "down");
  } else if (input === "B") {
    if (dialog) dialog.close();
    else if (parent) location.hash = parent;
  }
}
