import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "./Button";
import { toast } from "./notices";
import { t } from "./strings";

/** Reports a fault of the page itself, for which reloading is the cure. */
export function reportFailure(text: string): void {
  const action = { label: t.reload, run: () => location.reload() };
  toast(text, { kind: "error", topic: "failure", action });
}

/** Says the same in place of the part that is missing. */
export function Trouble({ text }: { text: string }): JSX.Element {
  return (
    <div class="trouble stack">
      <p role="alert">{text}</p>
      <Button onClick={() => location.reload()}>{t.reload}</Button>
    </div>
  );
}

interface Props {
  children: ComponentChildren;
  onFailure?(): void;
}

/** Keeps a part that fails to render from taking the page with it. */
export function Guard({ children, onFailure }: Props): ComponentChildren {
  const [failure] = useErrorBoundary((error) => {
    reportError(error);
    reportFailure(t.broken);
    onFailure?.();
  });
  return failure ? null : children;
}
