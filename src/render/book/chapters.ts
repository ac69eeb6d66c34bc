import type { Study } from "../../chart/study.js";
import { FAMILIES } from "../../families/registry.js";
import { GRADES, type Grade } from "../../model/chart.js";
import { sizeName } from "../../model/grid.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { capitalised, countOf } from "../../model/text.js";
import { joinFacts } from "../cards.js";
import type { Say } from "../print.js";
import type { Book, BookChapter, Prose } from "./file.js";

/** A chart, with the pack that it came from. */
export interface Sourced {
  readonly study: Study;
  readonly pack?: Pack;
}

export interface Numbered {
  readonly number: number;
  readonly study: Study;
}

export interface Chapter {
  readonly title: string;
  readonly text?: Prose;
  readonly puzzles: readonly Numbered[];
  readonly perPage?: number;
  readonly hints: number;
}

type Group = BookChapter & { readonly charts: readonly Sourced[] };

/** Shares the charts among the book's chapters, and numbers them through the book. */
export function arrange(charts: readonly Sourced[], book: Book, say: Say): { chapters: Chapter[]; warnings: string[] } {
  const { chapters: plan = "shelf" } = book;
  const groups = typeof plan === "string" ? GROUPINGS[plan](charts, say) : asListed(plan, charts);
  let number = 0;
  const chapters = groups.map(({ title, text, charts, perPage = book.perPage, hints = book.hints ?? 0 }) => {
    const puzzles = inOrder(charts).map(({ study }) => ({ number: ++number, study }));
    return { title: title ?? (describe(puzzles, say) || say("print.puzzles")), text, puzzles, perPage, hints };
  });
  const taken = new Set(groups.flatMap((group) => group.charts));
  const left = charts.filter((chart) => !taken.has(chart));
  const warnings = chapters.flatMap(warnOfFalseTitle);
  if (left.length === 0) return { chapters, warnings };
  const warning = `No chapter takes ${countOf(left.length, "chart")}, left out of the book. The first is ${left[0].study.chart.id}.`;
  return { chapters, warnings: [...warnings, warning] };
}

/** The input's order. If that rose by the stored grades, it still rises by the printed ones. */
function inOrder(charts: readonly Sourced[]): readonly Sourced[] {
  const rankOf = (grade: Grade | undefined): number => (grade ? GRADES.indexOf(grade) : GRADES.length);
  const stored = charts.map(({ study }) => study.chart.difficulty?.grade);
  const rose = stored.every((grade, index) => grade && rankOf(grade) >= rankOf(stored[index - 1] ?? grade));
  return rose ? charts.toSorted((a, b) => rankOf(a.study.grade) - rankOf(b.study.grade)) : charts;
}

/** Whether a title such as "Hard 10x10" names one grade, and the chart has another. */
function belies(title: string | undefined, { grade }: Study): boolean {
  const words = (title ?? "").toLowerCase().split(/\P{L}+/u);
  const named = GRADES.filter((each) => words.includes(each));
  return grade !== undefined && named.length === 1 && named[0] !== grade;
}

function warnOfFalseTitle({ title, puzzles }: Chapter): string[] {
  const odd = puzzles.find(({ study }) => belies(title, study));
  return odd ? [`The chapter "${title}" has puzzle ${odd.number}, which is ${odd.study.grade}.`] : [];
}

export function gradeName(grade: Grade, say: Say): string {
  return capitalised(say("print.grade", { grade }));
}

/** The family, size and grade, each where all of the puzzles share it. */
export function describe(puzzles: readonly Numbered[], say: Say): string {
  const shared = (factOf: (study: Study) => string | undefined): string | undefined => {
    const facts = new Set(puzzles.map(({ study }) => factOf(study)));
    return facts.size === 1 ? [...facts][0] : undefined;
  };
  return joinFacts([
    shared(({ chart }) => say(`${chart.family}.title`)),
    shared(({ chart }) => sizeName(chart)),
    shared(({ grade }) => grade && gradeName(grade, say)),
  ]);
}

const GROUPINGS: Record<Extract<Book["chapters"], string>, (charts: readonly Sourced[], say: Say) => Group[]> = {
  shelf: (charts) =>
    [...new Set(charts.map(({ pack }) => pack))].flatMap((pack) => {
      const own = charts.filter((chart) => chart.pack === pack);
      return [...new Set(own.map(({ study }) => study.chart.shelf))].flatMap((shelf) => {
        const title = pack?.promises?.shelves?.find(({ id }) => id === shelf)?.title;
        const shelved = own.filter(({ study }) => study.chart.shelf === shelf);
        return [
          { title, charts: shelved.filter(({ study }) => !belies(title, study)) },
          { charts: shelved.filter(({ study }) => belies(title, study)) },
        ].filter((group) => group.charts.length > 0);
      });
    }),
  grade: (charts, say) =>
    [...GRADES, undefined]
      .map((grade) => ({
        title: grade ? gradeName(grade, say) : say("print.ungraded"),
        charts: charts.filter(({ study }) => study.grade === grade),
      }))
      .filter((group) => group.charts.length > 0),
  family: (charts, say) =>
    FAMILIES.map(({ id }) => ({
      title: say(`${id}.title`),
      charts: charts.filter(({ study }) => study.chart.family === id),
    })).filter((group) => group.charts.length > 0),
};

const SELECTORS = {
  shelf: ({ chart }: Study) => chart.shelf,
  grade: ({ grade }: Study) => grade,
  family: ({ chart }: Study) => chart.family,
};

function asListed(chapters: readonly BookChapter[], charts: readonly Sourced[]): Group[] {
  const left = new Set(charts);
  return chapters.map((chapter, index) => {
    const keys = (["shelf", "grade", "family"] as const).filter((key) => chapter[key] !== undefined);
    const own = [...left].filter(({ study }) => keys.every((key) => SELECTORS[key](study) === chapter[key]));
    if (own.length === 0) {
      const choices = keys.map((key) => {
        const found = [...new Set([...left].flatMap(({ study }) => SELECTORS[key](study) ?? []))].slice(0, 12);
        return ` It asks for the ${key} "${chapter[key]}", and those left have ${found.join(", ") || "none"}.`;
      });
      throw new SkerryError("invalid-book", `Chapter ${index + 1} of the book gets no puzzle.${choices.join("")}`);
    }
    for (const chart of own) left.delete(chart);
    return { ...chapter, charts: own };
  });
}
