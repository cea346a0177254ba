export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The mean, or 0 of nothing. */
export function mean(values: readonly number[] | Float32Array): number {
  return values.length > 0 ? sum(values) / values.length : 0;
}

/** The value that `share` of the values lie below, or 0 of nothing. */
export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;
}

/** The first of the items with the highest score. There must be at least one. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** 0, 1, … up to but not including `count`. */
export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Values from `-reach` to `reach`, `step` apart. */
export function around(reach: number, step: number): number[] {
  const steps = Math.round(reach / step);
  return indices(2 * steps + 1).map((index) => (index - steps) * step);
}

/** -1 at `low`, 1 at `high`, and no further either way. */
export function ramp(value: number, low: number, high: number): number {
  return Math.min(Math.max((2 * (value - low)) / (high - low) - 1, -1), 1);
}
