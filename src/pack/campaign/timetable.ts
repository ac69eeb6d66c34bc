// Which techniques a campaign teaches, and when.
import { syllabusOf } from "../../families/registry.js";
import type { Topic } from "../../model/lesson.js";
import type { Turn } from "./course.js";
import { isBreather, targetAt } from "./plan.js";

/** Lessons take at most this share of a family's levels, unless the curve cannot be met without more. */
const LESSON_SHARE = 0.55;

/** What the family has still to teach, in order. A technique that a shelf asks for is taught, however rare. */
export function topicsLeft({ family, shelves, before, after }: Turn): Topic[] {
  const taught = [...before, ...after].flatMap(({ chart }) => chart.teaches ?? []);
  const asked = new Set(shelves.flatMap(({ options }) => options.technique ?? []));
  const listed = syllabusOf(family).topics.map((topic) =>
    asked.delete(topic.technique) ? { ...topic, isVital: true } : topic,
  );
  const unlisted = [...asked].map((technique) => ({ technique, from: 0, isVital: true }));
  return [...listed, ...unlisted].filter(({ technique }) => !taught.includes(technique));
}

/** How many levels after one, and up to another, a family can expect for lessons and ordinary charts. */
function turnsBetween({ campaign, course }: Turn, first: number, last: number): number {
  return ((last - first) * (1 - 1 / (campaign.breatherEvery ?? Infinity))) / course.families.length;
}

/** The topics that the curve calls for. In a short campaign, the later of those that are not vital give way. */
export function topicsPlanned(turn: Turn, topics: readonly Topic[]): Topic[] {
  const { campaign, before } = turn;
  const wanted = topics.filter(({ from }) => from <= campaign.curve.to);
  const spare = wanted.filter(({ isVital }) => !isVital);
  const given = before.filter(({ chart }) => chart.teaches).length;
  const room = Math.floor(LESSON_SHARE * turnsBetween(turn, 0, campaign.levels)) - given;
  const dropped = spare.slice(Math.max(0, room - (wanted.length - spare.length)));
  return wanted.filter((topic) => !dropped.includes(topic));
}

/** Lessons and practice alternate, unless that would leave some topic untaught when the curve calls for it. */
export function isLessonDue(turn: Turn, topics: readonly Topic[]): boolean {
  const { campaign, level, before } = turn;
  const isWelcome = !before.at(-1)?.chart.teaches && !isBreather(campaign, level + 1);
  let due = level;
  return topics.some(({ from }, place) => {
    while (due < campaign.levels && targetAt(campaign, due) < from) due++;
    return turnsBetween(turn, level, due) < (isWelcome ? 2 : 1) * (place + 1);
  });
}
