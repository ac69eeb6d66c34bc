export function differingFields<T extends object>(a: T, b: T): (keyof T & string)[] {
  const fields = Object.keys({ ...a, ...b }) as (keyof T & string)[];
  return fields.filter((field) => !isSameJson(a[field], b[field]));
}

export function isSameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  return Array.isArray(a) === Array.isArray(b) && differingFields(a, b).length === 0;
}
