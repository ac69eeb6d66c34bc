import { listFamilies, type Puzzle, type Symmetry } from "../../../index.js";
import { askFirst, openDialog } from "../../../page/ui/dialog.js";
import { button, fill, h } from "../../../page/ui/dom.js";
import { MAX_SIDE, type Snapshot } from "../../data/draft.js";
import { ANCHORS, clearUnlocked, lossBetween, reshape } from "../../logic/edits.js";
import { blankChart } from "../../logic/pack-editor.js";
import { fits, SYMMETRY_NAMES } from "../../logic/symmetry.js";
import type { Context } from "../context.js";
import { faultLine, field, fieldRow, Menu, messageOf } from "./forms.js";

interface BoardForm {
  readonly title: string;
  readonly yes: string;
  readonly more?: HTMLElement;
  readonly other?: HTMLElement;
  /** It may throw a sentence. */
  onSubmit(shape: Omit<Puzzle, "clues">, symmetry: Symmetry | undefined): void;
}

/** Asks for a family, a size and a symmetry, starting from those of the draft on show. */
function askForBoard(
  { draftEditor: { draft } }: Context,
  { title, yes, more, other, onSubmit }: BoardForm,
): HTMLDialogElement {
  const family = new Menu(
    "Family",
    listFamilies().map(({ id, name }) => [id, name]),
    draft.chart.family,
  );
  const [across, down] = [draft.chart.width, draft.chart.height].map((value) =>
    h("input", { type: "number", min: 1, max: MAX_SIDE, value, inputmode: "numeric" }),
  );
  const symmetries = Object.entries(SYMMETRY_NAMES) as [Symmetry, string][];
  const symmetry = new Menu<Symmetry | "">(
    "Symmetry of the clues' places",
    [["", "None"], ...symmetries],
    draft.symmetry ?? "",
  );
  const fault = faultLine();
  const submit = (): void => {
    const shape = { family: family.value, width: across.valueAsNumber, height: down.valueAsNumber };
    if (![shape.width, shape.height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
      throw new Error(`Each side must be a whole number from 1 to ${MAX_SIDE}.`);
    }
    if (symmetry.value && !fits(symmetry.value, shape)) throw new Error("A quarter turn needs a square board.");
    onSubmit(shape, symmetry.value || undefined);
  };
  const choices = h("div", { class: "choices" }, other, h("button", { class: "button primary" }, yes));
  const form = h(
    "form",
    { novalidate: true },
    family.element,
    fieldRow(field("Width", across), field("Height", down)),
    more,
    symmetry.element,
    fault,
    choices,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      submit();
      dialog.close();
    } catch (error) {
      fill(fault, messageOf(error));
    }
  });
  const dialog = openDialog(title, "narrow", form);
  return dialog;
}

export function openBoardDialog(context: Context): void {
  const { draftEditor } = context;
  const sides = Object.keys(ANCHORS) as (keyof typeof ANCHORS)[];
  const anchor = new Menu(
    "Add or cut at",
    sides.map((side) => [side, side]),
    sides[0],
  );
  const clear = (): void => {
    draftEditor.edit(clearUnlocked);
    dialog.close();
  };
  const dialog = askForBoard(context, {
    title: "Board",
    yes: "Apply",
    more: anchor.element,
    other: button({}, clear, "Clear unlocked clues"),
    onSubmit(shape, symmetry): void {
      const change = (draft: Snapshot): Snapshot => reshape(draft, shape, ANCHORS[anchor.value]);
      const apply = (): void => {
        draftEditor.edit(change);
        draftEditor.choose({ symmetry });
      };
      const loss = lossBetween(draftEditor.draft, change(draftEditor.draft));
      if (loss) askFirst("Change the board?", `${loss} You can undo this.`, "Change it", apply);
      else apply();
    },
  });
}

export function openNewChartDialog(context: Context): void {
  askForBoard(context, {
    title: "New chart",
    yes: "Start",
    onSubmit(shape, symmetry): void {
      const [{ key }] = context.packEditor.add([{ chart: blankChart(shape), locked: [], symmetry, open: true }]);
      context.show(context.packEditor.key, key);
    },
  });
}
