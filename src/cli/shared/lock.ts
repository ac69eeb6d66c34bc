import { InvalidArgumentError, Option } from "commander";
import { type Cell, MAX_SIDE } from "../../model/chart.js";

export function lockOption(): Option {
  const description = "cells to leave as they are, such as r1c1,r2c3-r4c5 (r1c1 is the top left)";
  return new Option("--lock <cells>", description).argParser(parseLocks);
}

/** Adds a list such as `r1c1,r2c3-r4c5` to the cells that earlier `--lock` options named. */
function parseLocks(text: string, earlier: readonly Cell[] = []): Cell[] {
  const cells = [...earlier];
  for (const item of text.trim().split(/[\s,]+/)) {
    const corners = item.split("-").map((name) => /^r(\d+)c(\d+)$/i.exec(name) ?? []);
    const [rows, cols] = [1, 2].map((group) => corners.map((match) => Number(match[group])));
    if (corners.length > 2 || ![...rows, ...cols].every((place) => place >= 1 && place <= MAX_SIDE)) {
      throw new InvalidArgumentError(
        "It must be cells or rectangles such as r1c1,r2c3-r4c5, where r1c1 is the top left.",
      );
    }
    cells.push(...rectangle(rows, cols));
  }
  return cells;
}

function* rectangle(rows: readonly number[], cols: readonly number[]): Generator<Cell> {
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
    for (let col = Math.min(...cols); col <= Math.max(...cols); col++) yield { row: row - 1, col: col - 1 };
  }
}
