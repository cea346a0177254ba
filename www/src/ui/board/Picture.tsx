import { effect, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { canvasSurface } from "../../draw/canvas";
import type { Surface } from "../../draw/surface";
import "./board.css";

const pixelRatio = signal(1);

/** The ratio changes on zoom and on another monitor, and only a query for its old value tells. */
function followPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", followPixelRatio, { once: true });
}
followPixelRatio();

interface Props {
  /** The size of the drawing, in its own units. On the screen its width is up to the CSS. */
  width: number;
  height: number;
  class: string;
  /** It runs again when a signal that it reads changes, and at no other time. */
  draw(surface: Surface): void;
}

/** A canvas with one pixel for each of the screen's. */
export function Picture({ width, height, class: name, draw }: Props): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const shownWidth = useSignal(0);
  const restored = useSignal(0);

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const observer = new ResizeObserver(([entry]) => {
      shownWidth.value = entry?.contentRect.width ?? 0;
    });
    observer.observe(canvas);
    // A phone may throw away the pixels of a tab in the background.
    canvas.addEventListener("contextrestored", () => restored.value++);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(
    () =>
      effect(() => {
        void restored.value;
        const across = Math.round(shownWidth.value * pixelRatio.value);
        const down = Math.round((across * height) / width);
        const context = across > 0 && ref.current?.getContext("2d");
        if (!context) return;
        if (context.canvas.width !== across) context.canvas.width = across;
        if (context.canvas.height !== down) context.canvas.height = down;
        context.setTransform(across / width, 0, 0, down / height, 0, 0);
        context.clearRect(0, 0, width, height);
        draw(canvasSurface(context));
      }),
    [draw, width, height],
  );

  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus
    <canvas
      ref={ref}
      class={name}
      aria-hidden="true"
      style={{ aspectRatio: `${width} / ${height}` }}
    />
  );
}
