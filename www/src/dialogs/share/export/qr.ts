import { encode } from "uqr";

/** The blank modules that a scanner needs on every side. */
const QUIET_ZONE = 4;

export interface Qr {
  /** In modules, the margin included. */
  side: number;
  /** The dark modules, as SVG path data. */
  path: string;
}

/** Nothing if the text is longer than a QR code can hold. */
export function toQr(text: string): Qr | undefined {
  try {
    const { data } = encode(text, { ecc: "M", border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { side: data.length, path: squares.join("") };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
