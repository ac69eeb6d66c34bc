import { describeFamily } from "../../index.js";
import { button, h, setEnabled, setText } from "../../page/ui/dom.js";
import { icon, iconButton } from "../../page/ui/icons.js";
import { countOf, sizeText } from "../../page/words.js";
import { SYMMETRY_NAMES, symmetryOf } from "../logic/symmetry.js";
import { nameOf } from "../logic/words.js";
import type { Context } from "./context.js";
import { openDetailsDialog } from "./dialogs/details.js";
import { openExportDialog } from "./dialogs/export.js";
import { openHelpDialog } from "./dialogs/help.js";

/** The chart's name, and what can be done at any time. */
export class Bar {
  readonly element: HTMLElement;
  private readonly name = h("span");
  private readonly about = h("p");
  private readonly undo = iconButton("undo", "Undo", () => this.context.desk.travel("undo"));
  private readonly redo = iconButton("redo", "Redo", () => this.context.desk.travel("redo"));

  constructor(
    private readonly context: Context,
    onContents: () => void,
  ) {
    const contents = iconButton("list", "Charts", onContents);
    contents.classList.add("to-contents");
    const rename = button(
      { class: "rename", title: "Title, author and place in the pack" },
      () => openDetailsDialog(context),
      this.name,
      icon("pencil"),
    );
    this.element = h(
      "header",
      { class: "bar" },
      contents,
      h("div", { class: "titles" }, h("h1", {}, rename), this.about),
      this.undo,
      this.redo,
      iconButton("rules", "Help", () => openHelpDialog(context)),
      button(
        { class: "button export", "aria-label": "Export" },
        () => openExportDialog(context),
        icon("download"),
        h("span", {}, "Export"),
      ),
    );
  }

  update(): void {
    const { desk } = this.context;
    const { chart } = desk.draft;
    const symmetry = symmetryOf(desk.draft);
    const facts = [`${describeFamily(chart.family).name} ${sizeText(chart)}`, countOf(chart.clues.length, "clue")];
    setText(this.name, nameOf(chart));
    setText(this.about, [...facts, ...(symmetry ? [SYMMETRY_NAMES[symmetry]] : [])].join(" · "));
    setEnabled(this.undo, desk.can("undo"));
    setEnabled(this.redo, desk.can("redo"));
    document.title = `${nameOf(chart)} · Skerry`;
  }
}
