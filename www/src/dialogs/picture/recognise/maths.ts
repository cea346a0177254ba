export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The mean, or 0 of nothing. */
export function mean(values: readonly number[]): number {
  return values.length > 0 ? sum(values) / values.length : 0;
}

/** The middle value, the lower of two, or 0 of nothing. */
export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/** The share of the items that pass a test, or 0 of nothing. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length > 0 ? items.filter(test).length / items.length : 0;
}

/** The first of the items with the highest score. There must be at least one. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.reduce((top, value, index) => (value > scores[top] ? index : top), 0)];
}

/** The whole numbers from `from` up to but not including `to`. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(to - from, 0) }, (_, index) => from + index);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** 0 at `zero`, 1 at `one`, and no further either way. */
export function ramp(value: number, zero: number, one: number): number {
  return clamp((value - zero) / (one - zero), 0, 1);
}

/** At most `most` of the items, evenly spaced. */
export function thinned<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(items.length, most);
  return range(0, count).map((index) => items[Math.floor((index * items.length) / count)]);
}
