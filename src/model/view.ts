/** What a picture of a chart shows. */
export const VIEWS = ["chart", "solution", "both", "steps"] as const;

export type View = (typeof VIEWS)[number];
