import type { Grade } from "../../../index.js";
import { button, fill, h, setEnabled, setText } from "../../../page/ui/dom.js";
import { includesCell } from "../../data/draft.js";
import type { FinishRequest } from "../../logic/analysis.js";
import { withClues } from "../../logic/edits.js";
import { newKey } from "../../logic/pack-editor.js";
import type { Context } from "../context.js";
import { faultLine, fieldRow, GRADE_CHOICES, Menu, messageOf, openJobDialog } from "./forms.js";

const ABOUT =
  "Skerry looks for a unique chart that has the clues you keep, and your symmetry. Undo brings your draft back.";

export function openFinishDialog(context: Context): void {
  const { draftEditor, workers } = context;
  const { chart, locked } = draftEditor.draft;
  const lockedClues = chart.clues.filter((clue) => includesCell(locked, clue)).length;
  const grade = new Menu<Grade | "">("Grade", [["", "Any"], ...GRADE_CHOICES], "");
  const keep = new Menu<FinishRequest["keep"]>(
    "Keep",
    [
      ["locked", `Locked clues (${lockedClues})`],
      ["all", `All clues (${chart.clues.length})`],
    ],
    lockedClues > 0 ? "locked" : "all",
  );
  const [progress, fault] = [h("p", { role: "status" }, ABOUT), faultLine()];
  const search = async (): Promise<void> => {
    setEnabled(start, false);
    setText(progress, "Searching… Cancel leaves your draft as it is.");
    fill(fault);
    try {
      const clues = await workers.dialog.run("finish", draftEditor.draft, {
        grade: grade.value || undefined,
        keep: keep.value,
        seed: newKey(),
      });
      draftEditor.edit((draft) => withClues(draft, clues));
      dialog.close();
    } catch (error) {
      setEnabled(start, true);
      setText(progress, "Your draft is as it was.");
      fill(fault, messageOf(error));
    }
  };
  const start = button({ class: "button primary", autofocus: true }, () => void search(), "Finish it");
  const choices = h(
    "div",
    { class: "choices" },
    button({}, () => dialog.close(), "Cancel"),
    start,
  );
  const dialog = openJobDialog(
    context,
    "Finish it for me",
    fieldRow(grade.element, keep.element),
    progress,
    fault,
    choices,
  );
}
