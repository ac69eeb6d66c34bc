// What is stored, and how it is checked on the way back in. docs/internals/editor.md describes the format.

import {
  type Cell,
  type Chart,
  createPack,
  GRADES,
  type Grade,
  listFamilies,
  type Pack,
  type Symmetry,
  validatePack,
} from "../../index.js";
import { THEMES, type Theme } from "../../page/data/themes.js";
import { type Fields, isFields } from "../../page/store.js";
import { type Draft, isOnBoard, type Snapshot } from "../data/draft.js";

export const SAVE_VERSION = 1;

/** The field in which a backup's chart carries its setter's aids, and the backup itself any further packs. */
const AIDS_FIELD = "x-editor";

const SYMMETRIES: readonly Symmetry[] = ["rotate180", "rotate90", "mirror"];

/** A pack as it was opened, but for its heading. What is done to each chart is stored apart. */
export interface StoredPack {
  readonly pack: Pack;
  /** When, in milliseconds since 1970. */
  readonly opened: number;
}

/** Stands in a stored pack for a deleted chart, since the others are known by their indices. */
export const GAP: Chart = { id: "-", family: listFamilies()[0].id, width: 1, height: 1, clues: [] };

export function isGap({ id, width, height, clues }: Chart): boolean {
  return id === GAP.id && width * height === 1 && clues.length === 0;
}

export interface StoredDraft {
  /** Absent if it was removed. */
  readonly draft?: Draft & { readonly order: number };
  /** How many times it has been stored. */
  readonly revision: number;
}

/** What a pack held when it was last in a file. */
export interface FileRecord {
  readonly digest: number;
  /** When it was saved, in milliseconds since 1970. Absent if it has only been opened. */
  readonly saved?: number;
}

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

/** Several packs as one, since a browser may block a second download. */
export function joinBackups([first, ...packs]: readonly Pack[]): Pack {
  return packs.length > 0 ? ({ ...first, [AIDS_FIELD]: { packs } } as Pack) : first;
}

/** The reverse of `joinBackups`. Any other pack comes back alone. */
export function splitBackup(given: Pack): Pack[] {
  const { [AIDS_FIELD]: aids, ...first } = given as Pack & { [AIDS_FIELD]?: unknown };
  return isFields(aids) && Array.isArray(aids.packs)
    ? [first, ...aids.packs.map((pack) => validatePack(pack))]
    : [given];
}

export function parsePack(fields: Fields): StoredPack | undefined {
  const pack = packIn(fields.pack);
  return pack && { pack, opened: Number(fields.opened) || 0 };
}

export function parseDraft(fields: Fields): StoredDraft | undefined {
  const revision = Number(fields.revision) || 0;
  if (fields.removed === true) return { revision };
  const chart = chartIn(fields.chart);
  return chart && { draft: { ...withAids(chart, fields), order: Number(fields.order) || 0 }, revision };
}

export function parseFileRecord({ digest, saved }: Fields): FileRecord {
  return { digest: Number(digest), saved: typeof saved === "number" ? saved : undefined };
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
