import { GENERATOR_VERSION } from "../chart/generate.js";
import { GRADER_VERSION } from "../chart/grade.js";
import type { Pack, Provenance, Shard } from "../model/pack.js";

export function provenanceOf(seed: string, excluded: readonly Pack[], shard?: Shard): Provenance {
  return {
    generator: GENERATOR_VERSION,
    grader: GRADER_VERSION,
    seed,
    ...(shard && { shard: { index: shard.index, of: shard.of } }),
    ...(excluded.length > 0 && { excluded: excluded.map((pack) => pack.id) }),
  };
}

/** Why this release cannot be expected to make a pack again, if it cannot, in words that follow "The pack". */
export function describeOtherMaker({ generator, grader }: Provenance): string | undefined {
  if (generator === GENERATOR_VERSION && grader === GRADER_VERSION) return undefined;
  const age = generator > GENERATOR_VERSION || grader > GRADER_VERSION ? "a newer" : "an older";
  const ours = `generator ${GENERATOR_VERSION}, grader ${GRADER_VERSION}`;
  return `was made by ${age} version (generator ${generator}, grader ${grader}; this is ${ours})`;
}
