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
  private readonly undo = iconButton("undo", "Undo", () => this.context.draftEditor.travel("undo"));
  private readonly redo = iconButton("redo", "Redo", () => this.context.draftEditor.travel("redo"));

  constructor(
    private readonly context: Context,
    onChartList: () => void,
  ) {
    const chartList = iconButton("list", "Charts", onChartList);
    chartList.classList.add("to-chart-list");
    const rename = button(
      { class: "rename", title: "Title, author and place in the pack" },
      () => openDetailsDialog(context),
      this.name,
      icon("pencil"),
    );
    this.element = h(
      "header",
      { class: "bar" },
      chartList,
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
    const { draftEditor } = this.context;
    const { chart } = draftEditor.draft;
    const symmetry = symmetryOf(draftEditor.draft);
    const facts = [`${describeFamily(chart.family).name} ${sizeText(chart)}`, countOf(chart.clues.length, "clue")];
    setText(this.name, nameOf(chart));
    setText(this.about, [...facts, ...(symmetry ? [SYMMETRY_NAMES[symmetry]] : [])].join(" · "));
    setEnabled(this.undo, draftEditor.can("undo"));
    setEnabled(this.redo, draftEditor.can("redo"));
    document.title = `${nameOf(chart)} · Skerry`;
  }
}
