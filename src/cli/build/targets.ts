import { dirname, isAbsolute, join, resolve } from "node:path";
import { SkerryError } from "../../model/problem.js";
import { isFolder } from "../../node/folders.js";
import { packPathOf, readDocument, recipesIn } from "../../node/library.js";
import { type Recipe, validateRecipe } from "../../pack/recipe.js";
import { refuseInput } from "../shared/overwrite.js";
import { warn } from "../shared/terminal.js";

/** A recipe and the files that it concerns. */
export interface Target {
  readonly recipe: Recipe;
  readonly recipePath: string;
  readonly packPath: string;
  readonly excludedPaths: readonly string[];
}

/** Reads every recipe before any is built. Each comes after those whose packs it excludes. */
export function findTargets(paths: readonly string[], output?: string): Target[] {
  const targets = paths.flatMap(recipesAt).map((recipePath): Target => {
    const recipe = readDocument(recipePath, validateRecipe, ({ message }) => warn(message));
    const packPath = output ?? packPathOf(recipePath);
    const excludedPaths = (recipe.exclude ?? []).map((path) =>
      isAbsolute(path) ? path : join(dirname(recipePath), path),
    );
    refuseInput([recipePath], packPath);
    return { recipe, recipePath, packPath, excludedPaths };
  });
  if (output !== undefined && targets.length > 1) {
    throw new SkerryError("conflicting-options", `--output names one pack, but there are ${targets.length} recipes.`);
  }
  return inBuildingOrder(targets);
}

function recipesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const recipes = recipesIn(path);
  if (recipes.length === 0) throw new SkerryError("no-recipes", "The folder has no *.recipe.json.", { source: path });
  return recipes;
}

function inBuildingOrder(targets: readonly Target[]): Target[] {
  const waiting = new Map(targets.map((target) => [resolve(target.packPath), target]));
  const ordered: Target[] = [];
  while (waiting.size > 0) {
    const stuck = [...waiting.values()];
    const ready = stuck.find(({ excludedPaths }) => !excludedPaths.some((path) => waiting.has(resolve(path))));
    if (!ready) {
      const message = "The recipe excludes its own pack, or packs that exclude one another.";
      throw new SkerryError("circular-exclusion", message, { source: stuck[0].recipePath });
    }
    waiting.delete(resolve(ready.packPath));
    ordered.push(ready);
  }
  return ordered;
}
