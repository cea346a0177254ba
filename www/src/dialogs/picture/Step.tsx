import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { emptyDraft, GAMES } from "../../model/draft";
import { cellsSize, type Size } from "../../model/timeline";
import { gameName } from "../../ui/text/game";
import { Crop } from "./Crop";
import type { Image } from "./image";
import { t } from "./strings";

interface Props {
  picture: JSX.Element;
  /** The step has few controls, which leaves the picture more room. */
  tall?: boolean;
  prompt: string;
  tone?: "warn" | "bad" | undefined;
  children: ComponentChildren;
}

/** A picture, what the user is asked about it, and the controls. */
export function Step({ picture, tall, prompt, tone, children }: Props): JSX.Element {
  // The button that led here is gone, so the focus goes to what this step asks for.
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return (
    <div class="shot-step">
      <div class={tall ? "shot-stage tall" : "shot-stage"}>{picture}</div>
      <div class="shot-side stack">
        <p ref={ref} class={`shot-prompt note ${tone ?? ""}`} role="status" tabIndex={-1}>
          {prompt}
        </p>
        {children}
      </div>
    </div>
  );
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

/** The three games by their sizes, and `size` too if it is none of theirs. */
export function GameSelect({
  size,
  onChange,
}: {
  size: Size;
  onChange(size: Size): void;
}): JSX.Element {
  const nameOf = ({ width, rows }: Size): string => `${width} × ${rows}`;
  const games = GAMES.map((game) => ({
    size: cellsSize(emptyDraft(game).cells),
    label: gameName(game),
  }));
  const isGame = games.some((game) => nameOf(game.size) === nameOf(size));
  const options = isGame ? games : [...games, { size, label: nameOf(size) }];
  return (
    <select
      aria-label={t.game}
      value={nameOf(size)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.size ?? size)}
    >
      {options.map(({ size, label }) => (
        <option key={label} value={nameOf(size)}>
          {label}
        </option>
      ))}
    </select>
  );
}
