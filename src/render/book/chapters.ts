import type { Study } from "../../chart/study.js";
import { FAMILIES, familyOf } from "../../families/registry.js";
import { GRADES } from "../../model/chart.js";
import { sizeName } from "../../model/grid.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { capitalised, countOf } from "../../model/text.js";
import { joinFacts } from "../cards.js";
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
export function arrange(charts: readonly Sourced[], book: Book): { chapters: Chapter[]; warnings: string[] } {
  const { chapters: plan = "shelf" } = book;
  const groups = typeof plan === "string" ? GROUPINGS[plan](charts) : asListed(plan, charts);
  let number = 0;
  const chapters = groups.map(({ title, text, charts, perPage = book.perPage, hints = book.hints ?? 0 }) => {
    const puzzles = charts.map(({ study }) => ({ number: ++number, study }));
    return { title: title ?? (describe(puzzles) || "Puzzles"), text, puzzles, perPage, hints };
  });
  const taken = new Set(groups.flatMap((group) => group.charts));
  const left = charts.filter((chart) => !taken.has(chart));
  if (left.length === 0) return { chapters, warnings: [] };
  const warning = `No chapter takes ${countOf(left.length, "chart")}, left out of the book. The first is ${left[0].study.chart.id}.`;
  return { chapters, warnings: [warning] };
}

/** The family, size and grade, each where all of the puzzles share it. */
export function describe(puzzles: readonly Numbered[]): string {
  const shared = (factOf: (study: Study) => string | undefined): string | undefined => {
    const facts = new Set(puzzles.map(({ study }) => factOf(study)));
    return facts.size === 1 ? [...facts][0] : undefined;
  };
  return joinFacts([
    shared(({ chart }) => familyOf(chart.family).name),
    shared(({ chart }) => sizeName(chart)),
    shared(({ grade }) => grade && capitalised(grade)),
  ]);
}

const GROUPINGS: Record<Extract<Book["chapters"], string>, (charts: readonly Sourced[]) => Group[]> = {
  shelf: (charts) =>
    [...new Set(charts.map(({ pack }) => pack))].flatMap((pack) => {
      const own = charts.filter((chart) => chart.pack === pack);
      return [...new Set(own.map(({ study }) => study.chart.shelf))].map((shelf) => ({
        title: pack?.promises?.shelves?.find(({ id }) => id === shelf)?.title,
        charts: own.filter(({ study }) => study.chart.shelf === shelf),
      }));
    }),
  grade: (charts) =>
    [...GRADES, undefined]
      .map((grade) => ({
        title: capitalised(grade ?? "ungraded"),
        charts: charts.filter(({ study }) => study.grade === grade),
      }))
      .filter((group) => group.charts.length > 0),
  family: (charts) =>
    FAMILIES.map(({ id, name }) => ({
      title: name,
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
