/** Whether this is `npm run test:slow`, in which every test does its full work. */
export const IS_SLOW = process.env.SKERRY_TIER === "slow";

/** An amount of work, or a list of cases: one for `npm test`, and one for `npm run test:slow`. */
export const byTier = (quick, slow) => (IS_SLOW ? slow : quick);
