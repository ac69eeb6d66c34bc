// The ids of generated charts, which tell the slot that each was made for.

export function slotId(prefix: string, index: number): string {
  return `${prefix}-${String(index + 1).padStart(3, "0")}`;
}

/** What follows the prefix in the id of a slot's chart, or of one that replaced it. */
const SLOT_NUMBER = /^-(\d{3}|[1-9]\d{3,6})(-[1-9]\d*)?$/;

/** The index of the slot that an id names, if it names one. */
export function slotIndexOf(prefix: string, id: string): number | undefined {
  const number = Number(id.startsWith(prefix) && SLOT_NUMBER.exec(id.slice(prefix.length))?.[1]);
  return number > 0 ? number - 1 : undefined;
}

/** The date that an id names, if it is that of a day's chart or of one that replaced it. */
export function slotDateOf(prefix: string, id: string): string | undefined {
  return id.startsWith(prefix) ? /^-(\d{4}-\d\d-\d\d)(-[1-9]\d*)?$/.exec(id.slice(prefix.length))?.[1] : undefined;
}
