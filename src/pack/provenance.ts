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
