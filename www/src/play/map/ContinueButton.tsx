import type { JSX } from "preact";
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
  return (
    <button type="button" class="play-big play-continue" onClick={() => goToLevel(next)}>
      <Icon path={icons.play} />
      {labelOf(next)} <small>{levelName(next.pack, next.index)}</small>
    </button>
  );
}
