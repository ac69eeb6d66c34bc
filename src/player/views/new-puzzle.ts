import { type Chart, fingerprintOf, PRESETS } from "../../index.js";
import { puzzleOfCode } from "../data/clue-code.js";
import { type Entry, freshId } from "../logic/catalog.js";
import { linkTo, type Route } from "../logic/routes.js";
import { isFreshId } from "../storage/documents.js";
import { type Context, noticeView, type View } from "./view.js";

const GARBLED = "The clues in this link are damaged. It may be cut short.";

/** The chart that it makes gets a link of its own, which carries the clues. */
export function newPuzzleLink(preset: string, seed: string = Math.random().toString(36).slice(2, 10)): string {
  return linkTo({ view: "new", preset, seed });
}

/**
 * Opens a chart from New puzzle, after the worker has made it or proved the link's clues unique, if need be.
 * Gives nothing if there is no such preset.
 */
export function newPuzzleView(
  { preset, seed, clues }: Extract<Route, { view: "new" }>,
  context: Context,
  play: (entry: Entry) => View,
  replace: (view: View) => void,
): View | undefined {
  const { catalog, background } = context;
  const id = freshId(preset, seed);
  if (!isFreshId(id)) return undefined;
  const puzzle = clues === undefined ? undefined : puzzleOfCode(clues);
  if (clues !== undefined && !puzzle) return noticeView(context, linkTo({ view: "atlas" }), "No new puzzle", GARBLED);

  const open = (entry: Entry): View => {
    history.replaceState(null, "", entry.link);
    return play(entry);
  };
  const known = catalog.openFresh(id, puzzle && fingerprintOf(puzzle));
  if (known?.chart.difficulty) return open(known);

  const given = known?.chart ?? (puzzle && { id, ...puzzle });
  const family = given?.family ?? PRESETS[preset]?.family;
  if (!family) return undefined;
  const atlas = linkTo({ view: "atlas", family });
  const work = given ? background.run("proveChart", given) : background.run("makeChart", preset, seed);
  work.then(
    (chart: Chart) => replace(open(catalog.addFresh({ ...chart, id }))),
    (error: Error) => replace(noticeView(context, atlas, "No new puzzle", error.message)),
  );
  const doing = `The chart is being ${given ? "" : "made and "}proved to have one solution.`;
  return noticeView(context, atlas, "Charting new waters…", doing);
}
