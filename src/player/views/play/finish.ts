import { button, h } from "../../../page/ui/dom.js";
import { icon } from "../../../page/ui/icons.js";
import { ANONYMOUS } from "../../data/names.js";
import { recordOf, standingOf } from "../../logic/records.js";
import type { Session } from "../../logic/session.js";
import { clockText } from "../../logic/words.js";
import { nameField } from "../../ui/name-field.js";
import { newPuzzleLink } from "../new-puzzle.js";
import type { Context } from "../view.js";

const VERDICTS = {
  first: "The record stands.",
  aided: "An aided solve sets no record.",
  practice: "Practice sets no record.",
} as const;

function figure(label: string, value: string): HTMLElement {
  return h("div", {}, h("dt", {}, label), h("dd", {}, value));
}

function onwardLink({ entry, game }: Session, { catalog }: Context, atlas: string): HTMLElement {
  const level = game.levels.find(({ preset }) => entry.link.startsWith(newPuzzleLink(preset, "")));
  const next = catalog.nextAfter(entry);
  const link = (href: string, label: string): HTMLElement => h("a", { class: "button primary", href }, label);
  if (level) return link(newPuzzleLink(level.preset), "New puzzle");
  return next ? link(next.link, "Next chart") : link(atlas, "To the atlas");
}

/** What stands in place of the tools once a chart is solved. */
export function finishCard(session: Session, context: Context, atlas: string, onReplay: () => void): HTMLElement {
  const { progress, holdsRecord } = session;
  const record = recordOf(context.saves.finishes(session.entry));
  const sign = (name: string): void => {
    session.sign(name);
    context.saves.changeSettings({ name });
  };
  const holder = record && ` ${record.name || ANONYMOUS} holds it with ${clockText(record.ms)}.`;
  return h(
    "section",
    { class: "finish", "aria-label": "Result" },
    h(
      "div",
      { class: "finish-head" },
      h("h2", { tabindex: -1 }, icon(holdsRecord ? "star" : "check"), holdsRecord ? "Solved, a record" : "Solved"),
      h("dl", {}, figure("Time", clockText(progress.ms)), figure("Hints", String(progress.hints))),
    ),
    holdsRecord
      ? nameField("Name on the record", record?.name ?? "", sign)
      : h("p", {}, VERDICTS[standingOf(progress)], holder),
    h("div", { class: "choices" }, button({}, onReplay, "Replay"), onwardLink(session, context, atlas)),
  );
}
