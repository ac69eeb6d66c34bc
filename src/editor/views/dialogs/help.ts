import { describeFamily } from "../../../index.js";
import { themeChoice } from "../../../page/ui/controls.js";
import { openDialog } from "../../../page/ui/dialog.js";
import { h } from "../../../page/ui/dom.js";
import { capitalised } from "../../../page/words.js";
import { commandsOf } from "../../logic/keys.js";
import { SHADES } from "../../logic/words.js";
import type { Context } from "../context.js";

type Term = readonly [term: Node, meaning: string];

function keys(...names: readonly string[]): Node {
  return h("span", {}, ...names.flatMap((name) => [h("kbd", {}, capitalised(name)), " "]));
}

function glossary(terms: readonly Term[]): HTMLElement {
  return h(
    "dl",
    { class: "glossary" },
    ...terms.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]),
  );
}

export function openHelpDialog(context: Context): void {
  const { storage } = context;
  const { id, name, rules, game } = describeFamily(context.draftEditor.draft.chart.family);
  const commands = commandsOf(id).filter(({ kind }) => kind !== "digit");
  const shades = Object.entries(SHADES).map(
    ([shade, meaning]): Term => [
      h(
        "span",
        { class: "shade", "data-sea": game.tools.sea },
        h("span", { class: `swatch ${shade}` }),
        capitalised(shade),
      ),
      meaning,
    ],
  );
  openDialog(
    "Help",
    "narrow",
    themeChoice(storage.settings().theme, (theme) => {
      storage.changeSettings({ theme });
      context.refresh();
    }),
    h("h3", {}, name),
    ...rules.map((rule) => h("p", {}, rule)),
    h("h3", {}, "Shading"),
    glossary(shades),
    h(
      "p",
      {},
      "With “More clues to come” on, an island may still lack its clues, and what is shaded holds whatever you add. A ring marks an island that does.",
    ),
    h("h3", {}, "Keys"),
    glossary([
      [keys("Arrows"), "Move. With Shift, or by dragging, move a clue"],
      [keys("0–9"), "A number. Type two digits quickly for 10 and up"],
      ...commands.map((command): Term => [keys(...command.keys), command.label]),
      [keys("e"), "Show the endings, and flip between them"],
      [keys("z", "y"), "Undo and redo"],
    ]),
  );
}
