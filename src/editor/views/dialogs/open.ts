import { decodeText, type FamilyId, listFamilies, type ReadOptions } from "../../../index.js";
import { askToKeepStorage } from "../../../page/store.js";
import { toggle } from "../../../page/ui/controls.js";
import { openDialog } from "../../../page/ui/dialog.js";
import { button, fill, h } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { countOf } from "../../../page/words.js";
import { MAX_FILE_MB, type Opened } from "../../logic/files.js";
import { nameOf } from "../../logic/words.js";
import type { Context } from "../context.js";
import { faultLine, field, fieldRow, Menu, messageOf, noteItems, openJobDialog } from "./forms.js";

const ABOUT = "A pack, a text grid, JSON Lines, pzprv3, janko.at, or links to puzz.link or Penpa+.";

async function textOf(input: File | string): Promise<string> {
  const size = typeof input === "string" ? input.length : input.size;
  if (size > MAX_FILE_MB * 2 ** 20) throw new Error(`That is larger than the editor's limit of ${MAX_FILE_MB} MB.`);
  return typeof input === "string" ? input : decodeText(new Uint8Array(await input.arrayBuffer()), input.name);
}

function addCharts(context: Context, { pack, charts, notes: remarks }: Opened, joinsPack: boolean): void {
  void askToKeepStorage();
  const left = context.draftEditor.draft;
  if (pack && !joinsPack) context.openPack(pack);
  else context.show(context.packEditor.key, context.packEditor.addCharts(charts)[0].key);
  const notes = [...remarks];
  if (!pack && left.locked.length > 0) {
    notes.push(`What you opened is new, and has no locks. ${nameOf(left.chart)} keeps its own, in the list of charts.`);
  }
  if (notes.length === 0) return;
  openDialog(`Opened ${countOf(charts.length, "chart")}`, "narrow", h("ul", { class: "notes" }, ...noteItems(notes)));
}

/** What was pasted or dropped on the page is tried at once. The dialog stays only if that fails. */
export function openOpenDialog(context: Context, given?: File | string): void {
  const families = listFamilies().map(({ id, name }) => [id, name] as const);
  const family = new Menu<FamilyId | "">("Family, if it names none", [["", "Detect"], ...families], "");
  const digits = new Menu<NonNullable<ReadOptions["digits"]> | "">(
    "In a row with no spaces, 12 is",
    [
      ["", "Detect"],
      ["split", "Two clues"],
      ["joined", "One clue"],
    ],
    "",
  );
  const blankLines = new Menu<NonNullable<ReadOptions["blankLines"]> | "">(
    "A blank line",
    [
      ["", "Detect"],
      ["separate", "Ends a grid"],
      ["ignore", "Is ignored"],
    ],
    "",
  );
  const letters = new Menu<NonNullable<ReadOptions["letters"]> | "">(
    "The letter E is",
    [
      ["", "Detect"],
      ["arrows", "An arrow"],
      ["numbers", "The number 14"],
    ],
    "",
  );
  const lines = new Menu<NonNullable<ReadOptions["lines"]> | "">(
    "A line of cells is",
    [
      ["", "Detect"],
      ["rows", "A row"],
      ["boards", "A whole board"],
    ],
    "",
  );
  const area = h("textarea", { rows: 4, wrap: "off", spellcheck: false, autofocus: true, placeholder: ABOUT });
  const picker = h("input", { type: "file", hidden: true, "aria-label": "File" });
  const fault = faultLine();
  let joinsPack = false;
  /** It is tried again, with other choices, until something is typed. */
  let file: File | undefined;
  const open = async (input: File | string): Promise<void> => {
    file = typeof input === "string" ? undefined : input;
    fill(fault);
    try {
      const options = {
        source: file?.name,
        family: family.value || undefined,
        digits: digits.value || undefined,
        blankLines: blankLines.value || undefined,
        letters: letters.value || undefined,
        lines: lines.value || undefined,
      };
      const text = await textOf(input);
      if (dialog.open) addCharts(context, await context.workers.dialog.run("openText", text, options), joinsPack);
    } catch (error) {
      fill(fault, messageOf(error));
    }
  };
  area.addEventListener("input", () => {
    file = undefined;
  });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) void open(picker.files[0]);
    picker.value = "";
  });
  const joins = toggle("Add a pack's charts to this pack", false, (on) => {
    joinsPack = on;
  });
  const dialog = openJobDialog(
    context,
    "Open",
    field("Paste a link or a grid", area),
    family.element,
    h(
      "details",
      {},
      h("summary", {}, "More choices"),
      fieldRow(digits.element, blankLines.element),
      fieldRow(letters.element, lines.element),
      joins,
    ),
    fault,
    h(
      "div",
      { class: "choices" },
      picker,
      button({}, () => picker.click(), icon("upload"), "Choose a file"),
      button({ class: "button primary" }, () => void open(file ?? area.value), "Open"),
    ),
  );
  if (typeof given === "string" && given.length < 2 ** 16) area.value = given;
  if (given !== undefined) void open(given);
}
