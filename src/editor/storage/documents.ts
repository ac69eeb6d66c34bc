// What is stored, and how it is checked on the way back in. docs/editing.md describes the format.

import {
  type Cell,
  type Chart,
  createPack,
  GRADES,
  type Grade,
  type Pack,
  type Symmetry,
  validatePack,
} from "../../index.js";
import { THEMES, type Theme } from "../../page/data/themes.js";
import { type Fields, isFields } from "../../page/store.js";
import { type Draft, isOnBoard, type Snapshot } from "../logic/draft.js";

export const SAVE_VERSION = 1;

/** The field in which a downloaded chart carries its setter's aids. */
const AIDS_FIELD = "x-editor";

const SYMMETRIES: readonly Symmetry[] = ["rotate180", "rotate90", "mirror"];

/** A pack as it was opened, but for its heading. What is done to each chart is stored apart. */
export interface StoredPack {
  readonly pack: Pack;
  /** When, in milliseconds since 1970. */
  readonly opened: number;
}

export type StoredDraft = (Draft & { readonly order: number }) | { readonly removed: true };

export interface Settings {
  readonly theme: Theme;
  /** The hardest techniques that count as logic in the shading. */
  readonly logic: Grade;
  /** The key of the pack that was last on show. */
  readonly pack?: string;
}

export interface History {
  readonly undo: readonly Snapshot[];
  readonly redo: readonly Snapshot[];
}

function packIn(value: unknown): Pack | undefined {
  try {
    return validatePack(value);
  } catch {
    return undefined;
  }
}

function chartIn(value: unknown): Chart | undefined {
  return packIn({ ...createPack({ id: "draft", title: "", charts: [] }), charts: [value] })?.charts[0];
}

function isCell(value: unknown): value is Cell {
  return isFields(value) && Number.isInteger(value.row) && Number.isInteger(value.col);
}

/** An aid that makes no sense is dropped: the chart is worth having without it. */
function withAids(chart: Chart, { locked, symmetry, open }: Fields): Draft {
  return {
    chart,
    locked: Array.isArray(locked) ? locked.filter(isCell).filter((cell) => isOnBoard(chart, cell)) : [],
    symmetry: SYMMETRIES.find((known) => known === symmetry),
    open: typeof open === "boolean" ? open : chart.clues.length === 0,
  };
}

export function draftOf(given: Chart): Draft {
  const { [AIDS_FIELD]: aids, ...chart } = given as Chart & { [AIDS_FIELD]?: unknown };
  return withAids(chart, isFields(aids) ? aids : {});
}

/** The reverse of `draftOf`. */
export function aidsField({ locked, symmetry, open }: Draft): object {
  return { [AIDS_FIELD]: { locked, symmetry, open } };
}

export function parsePack(fields: Fields): StoredPack | undefined {
  const pack = packIn(fields.pack);
  return pack && { pack, opened: Number(fields.opened) || 0 };
}

export function parseDraft(fields: Fields): StoredDraft | undefined {
  if (fields.removed === true) return { removed: true };
  const chart = chartIn(fields.chart);
  return chart && { ...withAids(chart, fields), order: Number(fields.order) || 0 };
}

export function parseSettings({ theme, logic, pack }: Fields): Settings {
  return {
    theme: THEMES.find((known) => known === theme) ?? "system",
    logic: GRADES.find((known) => known === logic) ?? "expert",
    pack: typeof pack === "string" ? pack : undefined,
  };
}

function snapshotsIn(value: unknown): Snapshot[] {
  return (Array.isArray(value) ? value : []).filter(isFields).flatMap((fields) => {
    const chart = chartIn(fields.chart);
    return chart ? { chart, locked: withAids(chart, fields).locked } : [];
  });
}

export function parseHistory({ undo, redo }: Fields): History {
  return { undo: snapshotsIn(undo), redo: snapshotsIn(redo) };
}
