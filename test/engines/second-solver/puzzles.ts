import fc from "fast-check";
import { enumerateEndings } from "../../../src/chart/enumerate.js";
import { allCells, indexOf, islandsOf } from "../../../src/model/grid.js";
import { Random } from "../../../src/model/random.js";

/** Puzzles clued from a real ending and then given up to two random edits, so that every verdict is common. */
export function nearlySolvable(family, sizes) {
  const endings = sizes.map((size) => enumerateEndings(family.id, size));
  const faces = [undefined, ...family.edits.faces(6), { type: "unknown" }].filter(
    (face) => !face || family.rules.clueTypes.includes(face.type),
  );
  return fc.noBias(fc.integer()).map((seed) => {
    const random = new Random(seed);
    const place = random.below(sizes.length);
    const size = sizes[place];
    const islands = islandsOf(random.pick(endings[place]) ?? []);
    const clues = islands.flatMap((cells) => random.pick([...family.placements.cluings(cells)]));
    const clueAt = new Map(clues.map((clue) => [indexOf(size, clue), clue]));
    for (let edits = random.below(3); edits > 0; edits--) {
      const [cell, face] = [random.pick(allCells(size)), random.pick(faces)];
      clueAt.set(indexOf(size, cell), face && { ...cell, ...face });
    }
    return { family: family.id, ...size, clues: [...clueAt.values()].filter(Boolean) };
  });
}
