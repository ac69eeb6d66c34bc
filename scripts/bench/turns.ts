import type { Build } from "../support/built.js";
import { type Timed, timed } from "./figures.js";

/** Something of this checkout's, and the same of the baseline's where there is one. */
export interface Sides<T> {
  readonly ours: T;
  readonly baseline?: T;
}

export function mapSides<T, U>({ ours, baseline }: Sides<T>, map: (side: T) => U): Sides<U> {
  return { ours: map(ours), baseline: baseline === undefined ? undefined : map(baseline) };
}

/** Times each item on each build. They take turns at going first, so that load and warm caches fall on both alike. */
export function inTurns<Item, Result>(
  builds: Sides<Build>,
  items: readonly Item[],
  work: (build: Build, item: Item) => Result,
): Sides<Timed<Result>[]> {
  const sides = mapSides(builds, (build) => ({ build, runs: [] as Timed<Result>[] }));
  const order = sides.baseline ? [sides.ours, sides.baseline] : [sides.ours];
  for (const item of items) {
    for (const { build, runs } of order) runs.push(timed(() => work(build, item)));
    order.reverse();
  }
  return mapSides(sides, ({ runs }) => runs);
}

export function timesOf(runs: Sides<readonly { readonly ms: number }[]>): Sides<number[]> {
  return mapSides(runs, (side) => side.map(({ ms }) => ms));
}

/** Keeps each build at work for a while, so that its code is optimised before it is timed. */
export function warmUp(builds: Sides<Build>, ms: number, work: (build: Build, turn: number) => void): void {
  mapSides(builds, (build) => {
    const until = performance.now() + ms;
    for (let turn = 0; performance.now() < until; turn++) work(build, turn);
  });
}
