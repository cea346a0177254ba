import { type Signal, signal } from "@preact/signals-core";
import { FONT, type Surface, TILE, TILE_SIDE } from "./surface";

/** Every frame draws the same few shapes, so each is parsed once. */
const parsed = new Map<string, Path2D>();
const MOST_PARSED = 500;

function parse(d: string): Path2D {
  let path = parsed.get(d);
  if (!path) {
    if (parsed.size >= MOST_PARSED) parsed.clear();
    path = new Path2D(d);
    parsed.set(d, path);
  }
  return path;
}

interface Decoding {
  /** A signal, so that a picture drawn too early is drawn again. */
  image: Signal<HTMLImageElement | undefined>;
  done: Promise<unknown>;
}

const images = new Map<string, Decoding>();
const MOST_IMAGES = 200;

function decode(url: string): Decoding {
  const known = images.get(url);
  if (known) return known;
  if (images.size >= MOST_IMAGES) images.clear();
  const element = Object.assign(new Image(), { src: url });
  const image = signal<HTMLImageElement | undefined>(undefined);
  // The usual stone stays in view in place of an image that cannot be read.
  const done = Promise.allSettled([element.decode().then(() => (image.value = element))]);
  images.set(url, { image, done });
  return { image, done };
}

/** Resolves once every image that a canvas has met can be drawn. A file has to wait for that. */
export async function imagesDecoded(): Promise<void> {
  await Promise.all([...images.values()].map(({ done }) => done));
}

/** Draws on a canvas, under the context's present transform. */
export function canvasSurface(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
): Surface {
  context.lineCap = "round";
  context.lineJoin = "round";
  context.textBaseline = "middle";
  return {
    path(d, { fill, stroke, width = 1 }) {
      const path = parse(d);
      if (fill) {
        context.fillStyle = fill;
        context.fill(path, "evenodd");
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        context.stroke(path);
      }
    },
    text(text, x, y, { size, fill, align = "middle" }) {
      context.font = `bold ${size}px ${FONT}`;
      context.textAlign = align === "middle" ? "center" : align;
      context.fillStyle = fill;
      context.fillText(text, x, y);
    },
    image(url) {
      const image = decode(url).image.value;
      if (!image) return;
      context.save();
      context.clip(parse(TILE));
      context.drawImage(image, -TILE_SIDE / 2, -TILE_SIDE / 2, TILE_SIDE, TILE_SIDE);
      context.restore();
    },
    group({ x = 0, y = 0, rotate = 0, scale = 1, flatten = 1, opacity = 1 }, draw) {
      context.save();
      context.translate(x, y);
      context.rotate((rotate * Math.PI) / 180);
      context.scale(scale, scale * flatten);
      context.globalAlpha *= opacity;
      draw();
      context.restore();
    },
  };
}
