import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Dispose } from "../../board/dom";

/**
 * Hands an element to a view of `board/`, which knows no Preact. The view is made once, and follows
 * the props through a signal.
 */
export function useView<Root extends Element, Props extends object>(
  props: Props,
  show: (root: Root, props: ReadonlySignal<Props>) => Dispose,
): RefObject<Root | null> {
  const ref = useRef<Root>(null);
  const latest = useSignal(props);
  useLayoutEffect(() => {
    latest.value = props;
  }, Object.values(props));
  useLayoutEffect(() => (ref.current ? show(ref.current, latest) : undefined), []);
  return ref;
}
