import { findUnmetOptions } from "../../chart/standing.js";
import type { Chart, FamilyId } from "../../model/chart.js";
import type { Pack, ShelfPromise } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { puzzleFromRows } from "../../model/tokens.js";
import { type WrittenChart, within } from "../recipe.js";
import { BUILD_LIMIT, prove } from "./prove.js";
import { chartOf, type FullChart } from "./slot.js";

/** A pinned or hand-made chart, proved unique, graded afresh and held to its shelf's options. */
export function proveGiven(given: string | WrittenChart, shelf: ShelfPromise, current?: Pack): FullChart {
  const id = typeof given === "string" ? given : given.id;
  return within(`In shelf "${shelf.id}", chart "${id}"`, undefined, () => {
    const draft = readGiven(given, shelf.options.family, current);
    const chart = { ...chartOf(id, shelf.id, prove(draft)), title: draft.title, author: draft.author };
    const [unmet] = findUnmetOptions(shelf.options, chart, BUILD_LIMIT);
    if (unmet) throw new SkerryError("unfit-chart", `It does not fit the shelf. ${unmet.message}`);
    return chart;
  });
}

export function readGiven(given: string | WrittenChart, family: FamilyId, current?: Pack): Chart {
  if (typeof given !== "string") return { ...given, ...puzzleFromRows(family, given.rows) };
  const chart = current?.charts.find(({ id }) => id === given);
  if (chart) return chart;
  const lack = current ? "the pack has no such chart" : "there is no pack yet to take it from";
  throw new SkerryError("missing-pin", `It is pinned by its id alone, but ${lack}.`);
}
