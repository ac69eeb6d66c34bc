import type { ChartOptions } from "../../model/options.js";
import type { Brief } from "./briefs.js";
import { searchClues } from "./clue-search/search.js";
import type { Design } from "./design.js";
import { type Frame, frameOf, isRoomy } from "./frame.js";
import type { Errand, Method } from "./method.js";
import type { Proposal } from "./proposal.js";
import { searchEndings } from "./search.js";
import type { Tactics } from "./tactics.js";

/** The search over clues reasons through the whole board at every trial, which is too slow on a larger one. */
const MOST_CELLS_FOR_CLUES = 400;
/** A larger board has room for large islands among the rest. */
const MOST_CELLS_FOR_SPRAWL = 150;

/** A chart for the first brief that can be met. */
export function compose(
  design: Design,
  request: ChartOptions,
  briefs: Iterable<Brief>,
  errand: Omit<Errand, "isTentative">,
): Proposal | undefined {
  for (const { options, isTentative } of briefs) {
    // A largest island that a style has drawn is not worth the other tactics.
    const sprawl = sprawlFor({ ...options, minLargest: request.minLargest }, design);
    // Charts that sprawl are too scarce to be given a grade unasked.
    if (sprawl && options.grade !== request.grade) continue;
    const frame = frameOf(design, options, sprawl);
    const methods = sprawl ? [searchClues, searchEndings] : methodsFor(frame);
    for (const method of methods.slice(0, isTentative ? 1 : undefined)) {
      const proposal = method(frame, { ...errand, isTentative });
      if (proposal) return proposal;
    }
  }
  return undefined;
}

function sprawlFor(options: ChartOptions, design: Design): Tactics | undefined {
  const { width, height, numbers, layout, ending } = options;
  if (numbers || layout || ending) return undefined;
  return isRoomy(options) && width * height <= MOST_CELLS_FOR_SPRAWL ? design.sprawlFor(options) : undefined;
}

/** The likelier first. */
function methodsFor({ options, design }: Frame): Method[] {
  const { ending, width, height } = options;
  if (ending || width * height > MOST_CELLS_FOR_CLUES) return [searchEndings];
  return options.eachOnce || design.suitsClueSearch(options)
    ? [searchClues, searchEndings]
    : [searchEndings, searchClues];
}
