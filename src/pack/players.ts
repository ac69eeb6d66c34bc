// What a pack must not tell its players.
import { type Chart, withoutPath } from "../model/chart.js";
import type { Pack, ShelfPromise } from "../model/pack.js";

/** A seed gives every chart that is still to come. So would a hash of it, to anyone who can guess. */
export function withoutSeed({ provenance, partialJobs, ...pack }: Pack): Pack {
  return pack;
}

/** The pack with no seed, and no answer in any field. It still verifies. */
export function withoutSolutions(pack: Pack): Pack {
  const { promises, charts, ...heading } = withoutSeed(pack);
  return {
    ...withoutCopies(heading, charts),
    ...(promises && {
      promises: { ...promises, shelves: promises.shelves?.map((shelf) => withoutEnding(withoutCopies(shelf, charts))) },
    }),
    charts: charts.map(withoutSolution),
  };
}

export function withoutSolution(chart: Chart): Chart {
  const { solution, ...rest } = withoutCopies(chart, [chart]);
  return withoutPath(rest);
}

/** The other options were promised only as far as that ending allows, so they go with it. */
function withoutEnding(shelf: ShelfPromise): ShelfPromise {
  const { family, width, height, ending } = shelf.options;
  return ending ? { ...shelf, options: { family, width, height } } : shelf;
}

/** Leaves out each of the designer's own fields that spells one of these charts' solutions. */
function withoutCopies<T extends object>(holder: T, charts: readonly Chart[]): T {
  const isCopy = ([key, value]: [string, unknown]): boolean => {
    const marks = key.startsWith("x-") && JSON.stringify(value)?.replace(/[^#.]/g, "");
    return Boolean(marks && charts.some(({ solution }) => solution && marks.includes(solution.join(""))));
  };
  return Object.fromEntries(Object.entries(holder).filter((field) => !isCopy(field))) as T;
}
