import type { JSX } from "preact";
import { type Drawing, showPicture } from "../../board/picture";
import "./board.css";
import { useView } from "./use-view";

/** A canvas with one pixel for each of the screen's. */
export function Picture({ class: name, ...drawing }: Drawing & { class: string }): JSX.Element {
  const ref = useView(drawing, (canvas: HTMLCanvasElement, latest) =>
    showPicture(canvas, () => latest.value),
  );
  const style = { aspectRatio: `${drawing.width} / ${drawing.height}` };
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus
  return <canvas ref={ref} class={name} aria-hidden="true" style={style} />;
}
