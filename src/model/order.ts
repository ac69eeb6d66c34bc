/**
 * The places of the fewest scores that must move for the rest never to fall. One hard chart placed early is thus the
 * only one named, not the many after it.
 */
export function findOutOfOrder(scores: readonly number[]): number[] {
  // tails[n] is where the best run of n + 1 scores ends so far: the one that ends lowest.
  const tails: number[] = [];
  const previous = scores.map((score, place) => {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (scores[tails[middle]] <= score) low = middle + 1;
      else high = middle;
    }
    tails[low] = place;
    return low > 0 ? tails[low - 1] : -1;
  });
  const inOrder = new Set<number>();
  for (let place = tails.at(-1) ?? -1; place >= 0; place = previous[place]) inOrder.add(place);
  return [...scores.keys()].filter((place) => !inOrder.has(place));
}
