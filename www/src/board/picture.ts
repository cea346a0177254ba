import { effect, signal } from "@preact/signals-core";
import { canvasSurface } from "../draw/canvas";
import type { Figure } from "../draw/surface";
import type { Dispose } from "./dom";

/** A drawing with its size in its own units. On the screen its width is up to the CSS. */
export type Drawing = Omit<Figure, "title">;

/**
 * Keeps a drawing on a canvas, with one pixel for each of the screen's. It is drawn again when a
 * signal that `drawing` or its `draw` reads changes, and at no other time.
 */
export function showPicture(
  canvas: HTMLCanvasElement,
  drawing: () => Drawing | undefined,
): Dispose {
  const shownWidth = signal(0);
  const pixelRatio = signal(1);
  const restored = signal(0);
  const listening = new AbortController();

  // The ratio changes on zoom and on another monitor, and only a query for its old value tells.
  function followPixelRatio(): void {
    pixelRatio.value = devicePixelRatio;
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", followPixelRatio, { once: true, signal: listening.signal });
  }
  followPixelRatio();

  const observer = new ResizeObserver(([entry]) => {
    shownWidth.value = entry?.contentRect.width ?? 0;
  });
  observer.observe(canvas);
  // A phone may throw away the pixels of a tab in the background.
  canvas.addEventListener("contextrestored", () => restored.value++, { signal: listening.signal });

  const stop = effect(() => {
    void restored.value;
    const across = Math.round(shownWidth.value * pixelRatio.value);
    const shown = across > 0 && drawing();
    const context = shown && canvas.getContext("2d");
    if (!shown || !context) return;
    const { width, height } = shown;
    const down = Math.round((across * height) / width);
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    shown.draw(canvasSurface(context));
  });

  return () => {
    stop();
    observer.disconnect();
    listening.abort();
  };
}
