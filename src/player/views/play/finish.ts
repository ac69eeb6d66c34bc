import { button, fill, h } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { ANONYMOUS } from "../../data/names.js";
import { tabOf } from "../../logic/catalog.js";
import { recordOf, standingOf } from "../../logic/records.js";
import { linkTo } from "../../logic/routes.js";
import type { Session } from "../../logic/session.js";
import { clockText } from "../../logic/words.js";
import { nameField } from "../../ui/name-field.js";
import { saveRecordsButton } from "../../ui/records-exchange.js";
import { newPuzzleLink } from "../new-puzzle.js";
import type { Context } from "../view.js";

const VERDICTS = {
  first: "The record stands.",
  aided: "An aided solve sets no record.",
  practice: "Practice sets no record.",
} as const;

const REPEAT = "You have tried these clues before.";

const UNSAVED = "The browser could not store this finish.";

function figure(label: string, value: string): HTMLElement {
  return h("div", {}, h("dt", {}, label), h("dd", {}, value));
}

function onwardLink({ entry, game }: Session, { catalog }: Context): HTMLElement {
  const level = game.levels.find(({ preset }) => entry.link.startsWith(newPuzzleLink(preset, "")));
  const next = catalog.nextAfter(entry);
  const link = (href: string, label: string): HTMLElement => h("a", { class: "button primary", href }, label);
  if (level) return link(newPuzzleLink(level.preset), "New puzzle");
  return next
    ? link(next.link, entry.chart.level ? "Next level" : "Next chart")
    : link(linkTo({ view: "atlas", family: tabOf(entry.chart) }), "To the atlas");
}

/** What stands in place of the tools once a chart is solved. */
export function finishCard(session: Session, context: Context, onReplay: () => void): HTMLElement {
  const { entry, progress, finish } = session;
  const { saves } = context;
  const [heading, verdict] = [h("h2", { tabindex: -1 }), h("p")];
  const judge = (): void => {
    const { holdsRecord, standing } = session;
    const record = recordOf(entry, saves);
    const holder = record && ` ${record.name || ANONYMOUS} holds it with ${clockText(record.ms)}.`;
    fill(heading, icon(holdsRecord ? "star" : "check"), holdsRecord ? "Solved, a record" : "Solved");
    fill(verdict, standing !== standingOf(progress) && `${REPEAT} `, VERDICTS[standing], holder);
    verdict.hidden = holdsRecord;
  };
  judge();
  // The name decides whether this was the player's first try.
  const sign = (name: string): void => {
    session.sign(name);
    judge();
  };
  const label = session.holdsRecord ? "Name on the record" : "Your name";
  const hall = h("a", { class: "button", href: linkTo({ view: "records", family: entry.chart.family }) }, "Records");
  return h(
    "section",
    { class: "finish", "aria-label": "Result" },
    h(
      "div",
      { class: "finish-head" },
      heading,
      h("dl", {}, figure("Time", clockText(progress.ms)), figure("Hints", String(progress.hints))),
    ),
    verdict,
    standingOf(progress) === "first" && nameField(label, finish?.name ?? "", saves, sign),
    h("div", { class: "unsaved" }, h("p", { class: "fault" }, UNSAVED), saveRecordsButton(context)),
    h("div", { class: "choices" }, button({}, onReplay, "Replay"), hall, onwardLink(session, context)),
  );
}
