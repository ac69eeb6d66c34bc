import { describeFamily, fingerprintOf } from "../../index.js";
import { button, fill, h, setAttributes, setText } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { thumbnail } from "../../page/ui/thumbnail.js";
import { sizeText } from "../../page/words.js";
import type { Draft } from "../data/draft.js";
import { nameOf, STANDINGS } from "../logic/words.js";
import type { Context } from "./context.js";
import { openNewChartDialog } from "./dialogs/board.js";
import { openOpenDialog } from "./dialogs/open.js";
import { openPackDialog } from "./dialogs/packs.js";

/** The survey waits this long after an edit, to leave the processor to the analysis. */
const SURVEY_PAUSE_MS = 400;

interface Row {
  readonly element: HTMLElement;
  readonly standing: HTMLElement;
  draft?: Draft;
  fingerprint: string;
}

/** The pack's drafts, each with how it stands. */
export class Contents {
  readonly element: HTMLElement;
  private readonly title = h("b");
  private readonly list = h("div", { class: "drafts" });
  private rows = new Map<string, Row>();
  /** By fingerprint. */
  private readonly standings = new Map<string, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: Context) {
    this.element = h(
      "nav",
      { class: "contents", "aria-label": "Pack" },
      button(
        { class: "button listed" },
        () => openPackDialog(context),
        h("span", {}, h("small", {}, "Pack"), " ", this.title),
        icon("settings"),
      ),
      this.list,
      h(
        "div",
        { class: "choices" },
        button({}, () => openNewChartDialog(context), icon("plus"), "New chart"),
        button({}, () => openOpenDialog(context), icon("upload"), "Open"),
      ),
    );
  }

  /** Reads the whole pack again. */
  rebuild(): void {
    const { binder, desk } = this.context;
    setText(this.title, binder.heading.title || binder.heading.id);
    const drafts = binder.drafts();
    this.rows = new Map(drafts.map(({ key }) => [key, this.rows.get(key) ?? this.newRow(key)]));
    for (const draft of drafts) this.describe(draft);
    const elements = [...this.rows.values()].map(({ element }) => element);
    const isInOrder =
      elements.length === this.list.children.length &&
      elements.every((element, index) => this.list.children[index] === element);
    if (!isInOrder) fill(this.list, ...elements);
    for (const [key, { element }] of this.rows)
      setAttributes(element, { "aria-current": key === desk.draft.key || undefined });
    this.planSurvey();
  }

  /** Catches up with an edit. */
  update(): void {
    this.describe(this.context.desk.draft);
    this.planSurvey();
  }

  revealCurrent(): void {
    this.rows.get(this.context.desk.draft.key)?.element.scrollIntoView({ block: "nearest" });
  }

  private newRow(key: string): Row {
    const { context } = this;
    const element = button({ class: "button listed" }, () => context.show(context.binder.key, key));
    return { element, standing: h("small"), fingerprint: "" };
  }

  private describe(draft: Draft): void {
    const { key, chart } = draft;
    const row = this.rows.get(key);
    const fingerprint = fingerprintOf(chart);
    if (!row) return;
    const isDrawn = row.draft && row.fingerprint === fingerprint && nameOf(row.draft.chart) === nameOf(chart);
    Object.assign(row, { draft, fingerprint });
    if (isDrawn) return;
    const about = h("small", {}, `${describeFamily(chart.family).name} ${sizeText(chart)}`);
    fill(row.element, thumbnail(chart), h("span", {}, h("b", {}, nameOf(chart)), " ", about, " ", row.standing));
    if (chart.clues.length === 0) this.standings.set(fingerprint, "Empty");
    this.label(row);
  }

  private label({ standing, fingerprint, draft }: Row): void {
    const text = this.standings.get(fingerprint);
    const isUnique = text?.startsWith(STANDINGS.unique);
    setText(standing, draft?.open && !isUnique ? "In progress" : (text ?? "…"));
    setAttributes(standing, { "data-unique": isUnique || undefined });
  }

  private planSurvey(): void {
    clearTimeout(this.timer);
    this.context.workers.standings.cancel();
    this.timer = setTimeout(() => void this.survey(), SURVEY_PAUSE_MS);
  }

  private async survey(): Promise<void> {
    for (const row of this.rows.values()) {
      const { draft, fingerprint } = row;
      if (draft && !this.standings.has(fingerprint)) {
        const standing = this.context.workers.standings.run("standingOf", draft.chart);
        this.standings.set(fingerprint, await standing.catch(() => STANDINGS.undecided));
      }
      this.label(row);
    }
  }
}
