import { type Game, listFamilies } from "../../index.js";
import { freshId } from "../logic/catalog.js";
import { linkTo } from "../logic/routes.js";
import { type Context, noticeView, type View } from "./view.js";

/** The seed is in the link, so a reload or a friend gets the same chart. */
export function newPuzzleLink(preset: string, seed: string = Math.random().toString(36).slice(2, 10)): string {
  return linkTo({ view: "new", preset, seed });
}

/** The level whose preset passes a test. A link may name the preset that the level used to have. */
export function levelOf({ levels }: Game, isMeant: (preset: string) => boolean): Game["levels"][number] | undefined {
  return levels.find(({ preset, formerPreset = preset }) => isMeant(preset) || isMeant(formerPreset));
}

/** Waits for the worker to make a chart. Gives nothing if no game has such a level. */
export function newPuzzleView(
  { preset, seed }: { readonly preset: string; readonly seed: string },
  context: Context,
  onDone: (failure?: View) => void,
): View | undefined {
  for (const { id, game } of listFamilies()) {
    const level = levelOf(game, (name) => name === preset);
    if (!level || !/^[\w-]{1,40}$/.test(seed)) continue;
    const atlas = linkTo({ view: "atlas", family: id });
    context.background.run("makeChart", preset, seed).then(
      (chart) => {
        context.catalog.addFresh({ ...chart, id: freshId(preset, seed), title: `${level.name} · ${seed}` });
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
