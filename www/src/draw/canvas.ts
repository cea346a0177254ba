import { FONT, type Surface } from "./surface";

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
    group({ x = 0, y = 0, rotate = 0, scale = 1, opacity = 1 }, draw) {
      context.save();
      context.translate(x, y);
      context.rotate((rotate * Math.PI) / 180);
      context.scale(scale, scale);
      context.globalAlpha *= opacity;
      draw();
      context.restore();
    },
  };
}
