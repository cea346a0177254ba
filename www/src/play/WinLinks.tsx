import { encode } from "mayan-puzzle";
import type { JSX } from "preact";
import { linkTo } from "../platform/address";
import { openShared } from "../state/document";
import { goToSolve } from "../state/navigation";
import { replay } from "../state/replay";
import { Icon } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { icons } from "../ui/icons";
import { type Attempt, played } from "./game/attempt";
import { routeOf } from "./route";
import { t } from "./strings";
import { titleOf } from "./titles";

/** What there is to do with a win: watch it, pass it on, or dare someone to match it. */
export function WinLinks({ won }: { won: Attempt }): JSX.Element {
  const shared = { puzzle: won.puzzle, moves: played(won) };
  const link = linkTo({ page: "solve", code: encode(shared) });

  function watch(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openShared(shared, "game", titleOf(won));
    goToSolve();
    replay.play();
  }

  return (
    <div class="play-buttons">
      <a class="button play-wide" href={link} onClick={watch}>
        <Icon path={icons.play} />
        {t.watch}
      </a>
      <CopyButton text={link} label={t.copyReplay} />
      <CopyButton text={linkTo(routeOf(won))} label={t.challenge} />
    </div>
  );
}
