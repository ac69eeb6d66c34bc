import type { SkerryError } from "../../model/problem.js";
import type { Heading } from "./heading.js";
import type { Row } from "./row.js";

/** The rows of one grid. */
export interface Grid {
  readonly heading: Heading;
  readonly rows: readonly Row[];
  /** Set when it is not clear where the grid ends. */
  readonly doubt?: SkerryError;
}
