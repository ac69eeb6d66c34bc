import { Random } from "../../src/model/random.js";

/** The slowest player takes this many times as long as the fastest. */
const SPEED_RANGE = 3;
/** The share of the charts in one player's stretch. */
const STRETCH = 0.25;
/** The standard deviation of the logarithm of a time. */
const NOISE = 0.3;
/** A player gives up at this many times the hardest chart's true time. */
const PATIENCE = 1.2;

/**
 * Made-up play times as CSV, for charts whose true times are known. Each player plays one stretch, and the later the
 * stretch the faster the player, which hides the rise from a plain average.
 */
export function simulatePlay(
  ids: readonly string[],
  seconds: readonly number[],
  players: number,
  seed: number,
): string {
  const random = new Random("playtest", seed);
  const noise = (): number =>
    Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  const length = Math.ceil(STRETCH * ids.length);
  const limit = PATIENCE * Math.max(...seconds);
  const lines = ["player,id,seconds,solved"];
  for (let player = 0; player < players; player++) {
    const share = player / (players - 1);
    const first = Math.round(share * (ids.length - length / 2) - length / 4);
    for (let at = Math.max(0, first); at < Math.min(ids.length, first + length); at++) {
      const time = seconds[at] * SPEED_RANGE ** (0.5 - share) * Math.exp(NOISE * noise());
      lines.push(`p${player},${ids[at]},${Math.min(time, limit).toFixed(1)},${time <= limit}`);
    }
  }
  return `${lines.join("\n")}\n`;
}
