import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Image } from "./image";
import type { Frame } from "./recognise/types";

/** A part of the picture, stretched over its parent. */
export function Crop({ image, frame }: { image: Image; frame: Frame }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const { left, top, right, bottom } = frame;
  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    if (!context) return;
    context.canvas.width = Math.max(1, Math.round(right - left));
    context.canvas.height = Math.max(1, Math.round(bottom - top));
    context.drawImage(image.canvas, -left, -top);
  }, [image, left, top, right, bottom]);
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus
  return <canvas ref={ref} class="shot-layer" aria-hidden="true" />;
}

/** The whole picture, as large as its stage allows. */
export function Whole({
  image,
  children,
}: {
  image: Image;
  children?: ComponentChildren;
}): JSX.Element {
  const { width, height } = image.canvas;
  return (
    <div class="shot-whole" style={{ "--across": width, "--down": height }}>
      <Crop image={image} frame={{ left: 0, top: 0, right: width, bottom: height }} />
      {children}
    </div>
  );
}
