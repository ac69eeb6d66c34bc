import { cellName } from "../../model/grid.js";
import type { MessageArgs } from "../../model/message.js";
import { inReadingOrder } from "../../model/orientation.js";
import { ARROW, CIRCLE, type GraderBoard, HUGE_AREA } from "./board.js";
import type { Group } from "./groups.js";

/** The cells that a step settles. */
export interface Conclusion {
  readonly land: readonly number[];
  readonly sea: readonly number[];
}

/** Names the things that claims speak of. It sees the clues and no mark, so a sentence can say only what its claim does. */
export class Wording {
  constructor(private readonly board: Pick<GraderBoard, "cellAt" | "stride" | "clueKind" | "clueValue">) {}

  /** "r1c2, r2c1", in reading order. */
  cells(...cells: readonly number[]): string {
    return this.names(cells).join(", ");
  }

  /** "r1c1-r2c2" for each 2x2 square. */
  squares(...corners: readonly number[]): string {
    const { stride } = this.board;
    const names = corners.map((corner) => this.names([corner, corner + 1, corner + stride, corner + stride + 1]));
    return names.map(([first, , , last]) => `${first}-${last}`).join(", ");
  }

  /** A cell of land as two arguments: its name, and what stands on it. */
  clue(role: string, cell: number): MessageArgs {
    return { [role]: this.cells(cell), [`${role}Clue`]: this.faceAt(cell) };
  }

  /** A group as a player would point it out: by its clue, if it has just one. */
  group(role: string, { at, clues }: Group): MessageArgs {
    return clues.length > 1 ? { [role]: this.cells(at), [`${role}Clue`]: "many" } : this.clue(role, at);
  }

  conclusion({ land, sea }: Conclusion): MessageArgs {
    return { land: this.cells(...land), landCount: land.length, sea: this.cells(...sea), seaCount: sea.length };
  }

  private names(cells: readonly number[]): string[] {
    return cells
      .map((cell) => this.board.cellAt(cell))
      .sort(inReadingOrder)
      .map(cellName);
  }

  private faceAt(cell: number): string {
    const [kind, value] = [this.board.clueKind[cell], this.board.clueValue[cell]];
    if (kind === 0 || value === HUGE_AREA) return "none";
    if (kind >= ARROW) return "arrow";
    if (value > 0) return String(value);
    return kind === CIRCLE ? "circle" : "unknown";
  }
}
