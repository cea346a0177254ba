import type { Move } from "mayan-puzzle";
import type { JSX } from "preact";
import { Icon } from "../Button";
import { icons } from "../icons";
import { describeMove, placeName } from "../text/game";
import { TileIcon } from "./TileIcon";

interface Props {
  move: Move;
  colour: number;
  /** Writes it as the contest does. */
  contest?: boolean;
}

const CONTEST_DIRS = { right: "1", left: "-1", up: "up", down: "down" };

/** A move as its block's glyph and an arrow. */
export function MoveLabel({ move, colour, contest }: Props): JSX.Element {
  return (
    <span class="move-label" role="img" aria-label={describeMove(move, colour)}>
      {colour > 0 && <TileIcon colour={colour} />}
      <span class={contest ? "mono" : "muted"}>
        {contest ? `${move.x} ${move.y} ${CONTEST_DIRS[move.dir]}` : placeName(move)}
      </span>
      <Icon path={icons[move.dir]} />
    </span>
  );
}
