// Arithmetic on `#rrggbb` colours.

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** From red, green and blue, each from 0 to 255. */
export function hex(rgb: number[]): string {
  const byte = (value: number): number => Math.max(0, Math.min(255, Math.round(value)));
  return `#${rgb.map((value) => byte(value).toString(16).padStart(2, "0")).join("")}`;
}

/** Nearer to white by a share up to 1, or to black by a share down to -1. */
export function shade(colour: string, share: number): string {
  const end = share > 0 ? 255 : 0;
  return hex(channels(colour).map((value) => value + (end - value) * Math.abs(share)));
}

/** Whether dark ink shows better on it than light ink. */
export function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 145;
}
