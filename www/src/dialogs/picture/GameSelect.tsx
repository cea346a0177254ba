import type { JSX } from "preact";
import { emptyDraft, GAMES } from "../../model/draft";
import { cellsSize, type Size } from "../../model/timeline";
import { gameName } from "../../ui/text/game";
import { t } from "./strings";

/** The three games by their sizes, and `size` too if it is none of theirs. */
export function GameSelect({
  size,
  onChange,
}: {
  size: Size;
  onChange(size: Size): void;
}): JSX.Element {
  const nameOf = ({ width, rows }: Size): string => `${width} × ${rows}`;
  const games = GAMES.map((game) => ({
    size: cellsSize(emptyDraft(game).cells),
    label: gameName(game),
  }));
  const isGame = games.some((game) => nameOf(game.size) === nameOf(size));
  const options = isGame ? games : [...games, { size, label: nameOf(size) }];
  return (
    <select
      aria-label={t.game}
      value={nameOf(size)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.size ?? size)}
    >
      {options.map(({ size, label }) => (
        <option key={label} value={nameOf(size)}>
          {label}
        </option>
      ))}
    </select>
  );
}
