import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  picture: JSX.Element;
  /** The step has few controls, which leaves the picture more room. */
  tall?: boolean;
  prompt: string;
  tone?: "warn" | undefined;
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
