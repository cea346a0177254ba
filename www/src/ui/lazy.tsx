import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Trouble } from "./Guard";
import { t } from "./strings";

export interface Lazy {
  (): JSX.Element;
  /** Fetches the code ahead of time, so that the stand-in is never seen. */
  load(): Promise<void>;
  isLoaded: ReadonlySignal<boolean>;
}

/** Shown in place of a lazy component. It has children only if the code cannot be fetched. */
export type StandIn = ComponentType<{ children?: ComponentChildren }>;

/** A component whose code is fetched when it is first shown. */
export function lazy(
  fetchModule: () => Promise<{ default: ComponentType }>,
  Waiting: StandIn = ({ children }) => children,
): Lazy {
  const loaded = signal<ComponentType | undefined>(undefined);

  async function load(): Promise<void> {
    loaded.value = (await fetchModule()).default;
  }

  function Fetching(): JSX.Element {
    const [failed, setFailed] = useState(false);
    useEffect(() => void load().catch(() => setFailed(true)), []);
    return <Waiting>{failed ? <Trouble text={t.notLoaded} /> : undefined}</Waiting>;
  }

  function Shown(): JSX.Element {
    const Component = loaded.value ?? Fetching;
    return <Component />;
  }

  return Object.assign(Shown, { load, isLoaded: computed(() => loaded.value !== undefined) });
}
