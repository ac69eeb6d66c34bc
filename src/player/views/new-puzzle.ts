import { listFamilies, PRESETS } from "../../index.js";
import { freshId } from "../logic/catalog.js";
import { linkTo } from "../logic/routes.js";
import { type Context, noticeView, type View } from "./view.js";

/** The seed is in the link, so a reload or a friend gets the same chart. */
export function newPuzzleLink(preset: string, seed: string = Math.random().toString(36).slice(2, 10)): string {
  return linkTo({ view: "new", preset, seed });
}

/** Waits for the worker to make a chart. Gives nothing if there is no such preset. */
export function newPuzzleView(
  { preset, seed }: { readonly preset: string; readonly seed: string },
  context: Context,
  onDone: (failure?: View) => void,
): View | undefined {
  for (const { id, game } of listFamilies()) {
    const name = game.levels.find((level) => level.preset === preset)?.name ?? preset;
    if (PRESETS[preset]?.family !== id || !/^[\w-]{1,40}$/.test(seed)) continue;
    const atlas = linkTo({ view: "atlas", family: id });
    context.background.run("makeChart", preset, seed).then(
      (chart) => {
        context.catalog.addFresh({ ...chart, id: freshId(preset, seed), title: `${name} · ${seed}` });
        onDone();
      },
      (error: Error) => onDone(noticeView(context, atlas, "No new puzzle", error.message)),
    );
    return noticeView(
      context,
      atlas,
      "Charting new waters…",
      "The chart is being made and proved to have one solution.",
    );
  }
  return undefined;
}
