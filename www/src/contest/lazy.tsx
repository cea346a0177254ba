import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { reportFailure } from "../ui/Guard";
import { t } from "../ui/strings";

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const loaded = signal<ComponentType | undefined>(undefined);
  return function Lazy() {
    useEffect(() => {
      load().then(
        (module) => {
          loaded.value = module.default;
        },
        () => reportFailure(t.notLoaded),
      );
    }, []);
    const Component = loaded.value;
    return Component ? <Component /> : null;
  };
}
