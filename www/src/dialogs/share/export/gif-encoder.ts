import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";

/** What the page asks of the worker, in this order. Pixels are RGBA, as a canvas gives them. */
export type GifRequest =
  | { type: "start"; width: number; height: number }
  | { type: "sample"; pixels: ArrayBuffer }
  | { type: "frame"; pixels: ArrayBuffer; delay: number }
  | { type: "finish" };

export interface GifWriter {
  /** Shows the writer some of the colours to come. All samples go before the first frame. */
  sample(pixels: ArrayBuffer): void;
  frame(pixels: ArrayBuffer, delay: number): void;
  finish(): Uint8Array<ArrayBuffer>;
}

/** The palette's last entry, which lets the frame before show through. */
const UNCHANGED = 255;
/** Leaves the frame in place under the next one. */
const KEEP = 1;

/**
 * A looping GIF. All frames share one palette, so nothing flickers, and each holds only the
 * pixels that changed, so the file stays small.
 */
export function gifWriter(width: number, height: number): GifWriter {
  const gif = GIFEncoder();
  const samples: Uint8Array[] = [];
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  const entries = new Map<number, number>();
  let palette: Palette | undefined;

  function choosePalette(): Palette {
    const all = new Uint8Array(samples.length * width * height * 4);
    for (const [index, sample] of samples.splice(0).entries())
      all.set(sample, index * sample.length);
    const chosen = quantize(all, UNCHANGED);
    // A shorter table would have no entry to stand for `UNCHANGED`.
    return Array.from({ length: UNCHANGED + 1 }, (_, entry) => chosen[entry] ?? chosen[0] ?? []);
  }

  function entryOf(colour: number, among: Palette): number {
    let entry = entries.get(colour);
    if (entry === undefined) {
      entry = nearestColorIndex(among, [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]);
      entries.set(colour, entry);
    }
    return entry;
  }

  return {
    sample(pixels) {
      samples.push(new Uint8Array(pixels));
    },
    frame(pixels, delay) {
      const first = !palette;
      const colours = palette ?? choosePalette();
      palette = colours;
      const changes = new Uint8Array(shown.length).fill(UNCHANGED);
      let [last, entry] = [-1, 0];
      new Uint32Array(pixels).forEach((colour, at) => {
        if (colour !== last) entry = entryOf(colour, colours);
        last = colour;
        if (shown[at] === entry) return;
        shown[at] = entry;
        changes[at] = entry;
      });
      const layer = first
        ? { palette: colours }
        : { transparent: true, transparentIndex: UNCHANGED };
      gif.writeFrame(changes, width, height, { ...layer, delay, dispose: KEEP });
    },
    finish() {
      gif.finish();
      return gif.bytes();
    },
  };
}
