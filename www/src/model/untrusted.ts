// Helpers for reading stored data and files, which may hold anything at all.

/** Turns such data into a value, or gives up. One that can save only a part calls `skipped`. */
export type Reader<T> = (data: unknown, skipped?: () => void) => T | undefined;

/** Whether a value is an object whose keys can be read. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a text that may be left out. */
export const readText: Reader<string> = (data, skipped) => {
  if (typeof data === "string") return data;
  if (data !== undefined) skipped?.();
  return undefined;
};

/** Reads a list, keeping the items that can be read. */
export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (data, skipped) => {
    if (!Array.isArray(data)) return undefined;
    const items = data.map((item) => read(item, skipped)).filter((item) => item !== undefined);
    if (items.length < data.length) skipped?.();
    return items;
  };
}
