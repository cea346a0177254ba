/** The languages that the page and the element speak. */
export type Language = "en" | "zh-CN";

/** "1 move", "2 moves". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
