import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { toast } from "./notices";
import { t } from "./strings";

/** Reports a fault of the page itself, for which reloading is the cure. */
export function reportFailure(text: string): void {
  const action = { label: t.reload, run: () => location.reload() };
  toast(text, { kind: "error", topic: "failure", action });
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
