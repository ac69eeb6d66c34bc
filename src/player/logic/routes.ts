export type Route =
  | { readonly view: "atlas"; readonly family?: string }
  | { readonly view: "rules" | "records"; readonly family: string }
  | { readonly view: "chart"; readonly packId: string; readonly chartId: string }
  | { readonly view: "new"; readonly preset: string; readonly seed: string; readonly clues?: string };

function partsOf(route: Route): string[] {
  if (route.view === "chart") return [route.packId, route.chartId];
  if (route.view === "new") return [route.preset, route.seed, ...(route.clues ? [route.clues] : [])];
  return route.family === undefined ? [] : [route.family];
}

export function linkTo(route: Route): string {
  return `#/${[route.view, ...partsOf(route)].map(encodeURIComponent).join("/")}`;
}

/** A link that makes no sense leads to the atlas. */
export function parseLink(hash: string): Route {
  try {
    const [, view, first, second, clues] = hash.split("/").map(decodeURIComponent);
    if (view === "chart" && second !== undefined) return { view, packId: first, chartId: second };
    if (view === "new" && second) return { view, preset: first, seed: second, clues: clues || undefined };
    if ((view === "rules" || view === "records") && first) return { view, family: first };
    return { view: "atlas", family: view === "atlas" ? first : undefined };
  } catch {
    return { view: "atlas" };
  }
}
