import type { Size } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";

/** Pages are measured in points. */
export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
} as const;

/** A name, or a width and a height: in inches, as in `6x9`, or in millimetres, as in `129x198mm`. */
export type Paper = keyof typeof PAPERS | `${number}x${number}${"" | "in" | "mm"}`;

export const MAX_PER_PAGE = 24;

const SIDES = { least: 3 * INCH, most: 48 * INCH };
const MEASURED = /^(\d+(?:\.\d+)?)(in|mm)?[x×](\d+(?:\.\d+)?)(in|mm)?$/;

export function sizeOfPaper(paper: string): Size {
  const text = `${paper}`.toLowerCase().replace(/\s/g, "").replaceAll(",", ".");
  if (Object.hasOwn(PAPERS, text)) return PAPERS[text as keyof typeof PAPERS];
  const match = MEASURED.exec(text);
  if (!match) {
    const forms = `${Object.keys(PAPERS).join(", ")} or WIDTHxHEIGHT, such as 6x9 (inches) or 129x198mm`;
    throw new SkerryError("bad-option", `The paper must be ${forms}, not "${paper}".`);
  }
  const [, across, firstUnit, down, lastUnit] = match;
  const points = (side: string, unit?: string): number => Number(side) * (unit === "mm" ? MILLIMETRE : INCH);
  const [width, height] = [points(across, firstUnit ?? lastUnit), points(down, lastUnit ?? firstUnit)];
  if ([width, height].every((side) => side >= SIDES.least && side <= SIDES.most)) return { width, height };
  const range = `from ${SIDES.least / INCH} to ${SIDES.most / INCH} inches`;
  const advice = (firstUnit ?? lastUnit) ? "" : ' For millimetres, end it with "mm".';
  throw new SkerryError("bad-option", `The sides of the paper must be ${range}, unlike "${paper}".${advice}`);
}
