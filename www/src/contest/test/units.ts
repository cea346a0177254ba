export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

/** "40 ms", "1.25 s" or "3 s". */
export function duration(ms: number): string {
  return ms < 999 ? `${Math.ceil(ms)} ms` : `${Number((ms / 1000).toFixed(2))} s`;
}
