import { openDialog } from "../../../page/ui/dialog.js";
import type { Child } from "../../../page/ui/dom.js";
import type { Context } from "../context.js";

/** A dialog that waits for the errand worker. Closing it cancels the errand. */
export function openErrandDialog({ workers }: Context, title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = openDialog(title, "narrow", ...content);
  dialog.addEventListener("close", () => workers.errand.cancel());
  return dialog;
}
