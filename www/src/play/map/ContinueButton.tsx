import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { isCleared } from "../game/progress";
import type { PackLevel } from "../levels/order";
import { goToLevel } from "../navigation";
import { levelName } from "../titles";
import { t } from "./strings";

function labelOf({ pack, index, level }: PackLevel): string {
  if (isCleared(level)) return t.again;
  return index === 0 && !pack.levels.some(isCleared) ? t.start : t.carryOn;
}

export function ContinueButton({ next }: { next: PackLevel }): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  // The button that led to the map is gone, and would leave the keyboard nowhere.
  useEffect(() => {
    const isLost = document.activeElement === document.body;
    if (isLost && navigator.userActivation?.hasBeenActive) ref.current?.focus();
  }, []);
  return (
    <button ref={ref} type="button" class="play-big play-continue" onClick={() => goToLevel(next)}>
      <Icon path={icons.play} />
      {labelOf(next)} <small>{levelName(next.pack, next.index)}</small>
    </button>
  );
}
