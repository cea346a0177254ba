/** The part of gifenc that the page uses. The package ships no types. */
declare module "gifenc" {
  export type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    delay?: number;
    dispose?: number;
    transparent?: boolean;
    transparentIndex?: number;
  }

  interface Encoder {
    writeFrame(entries: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  }

  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8Array, most: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
}
