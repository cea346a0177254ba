import { canvasSurface, imagesDecoded } from "../../../draw/canvas";
import type { Figure } from "../../../draw/surface";

/** Pixels to a unit of the drawing: sharp in print and on dense screens. */
const SCALE = 1.5;
/** Safari on iOS draws nothing on a canvas with more pixels. */
const MOST_PIXELS = 16_000_000;

/** A canvas for a figure at a scale. It stays off the GPU, since its pixels are read back. */
export function canvasFor({ width, height }: Figure, scale: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no memory for a canvas");
  context.scale(scale, scale);
  return context;
}

export async function toPng(figure: Figure): Promise<Blob> {
  await imagesDecoded();
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (figure.width * figure.height)));
  const context = canvasFor(figure, scale);
  figure.draw(canvasSurface(context));
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new Error("the browser could not write a PNG"));
    });
  });
}
