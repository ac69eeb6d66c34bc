/** What a picture of a chart shows. */
export const VIEWS = ["chart", "solution", "both", "steps", "key-steps", "forced"] as const;

export type View = (typeof VIEWS)[number];

export function showsSteps(view: View): boolean {
  return view === "steps" || view === "key-steps";
}
