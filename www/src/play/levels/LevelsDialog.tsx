import type { Pack } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { keyOf } from "../game/attempt";
import { resultOf } from "../game/progress";
import { attempt } from "../game/table";
import { levelName } from "../titles";
import "./campaign";
import "./levels.css";
import { PuzzlePicture } from "./PuzzlePicture";
import { type Chapter, chaptersOf, isCleared, packOf, translated } from "./shelf";
import { openLevel, placeOf, placeToResume } from "./start";
import { t } from "./strings";

interface ListProps {
  pack: Pack;
  /** The level in play, or else the one to carry on with. */
  current: number;
  choose(index: number): void;
}

function Tile({ pack, index, current, choose }: ListProps & { index: number }): JSX.Element | null {
  const level = pack.levels[index];
  if (!level) return null;
  const { limit } = level.puzzle;
  const result = resultOf(keyOf(level.puzzle));
  const name = [
    levelName(pack, index),
    limit !== undefined && t.moves(limit),
    result && (result.unaided ? t.unaided : t.cleared),
  ];
  const title = translated(pack, level.title);
  return (
    <li>
      <button
        type="button"
        class="play-tile"
        aria-label={name.filter(Boolean).join(", ")}
        aria-current={index === current || undefined}
        onClick={() => choose(index)}
      >
        <PuzzlePicture puzzle={level.puzzle} />
        <b class="play-tile-number">{index + 1}</b>
        {result && (
          <span class={result.unaided ? "play-seal unaided" : "play-seal"}>
            {result.unaided ? "★" : "✓"}
          </span>
        )}
        <span class="play-tile-title">
          {levelName(pack, index).endsWith(` · ${title}`) && title}
        </span>
        <span class="muted">{limit !== undefined && t.moves(limit)}</span>
      </button>
    </li>
  );
}

/** Its thumbnails are drawn only once it is unfolded. */
function ChapterFold({ chapter, ...list }: ListProps & { chapter: Chapter }): JSX.Element {
  const { title, first, end } = chapter;
  const { pack, current } = list;
  const [open, setOpen] = useState(first <= current && current < end);
  const levels = pack.levels.slice(first, end);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>{title ? translated(pack, title) : t.range(first + 1, end)}</span>
        <span class="muted">
          {levels.filter(isCleared).length} / {levels.length}
        </span>
        <Icon path={icons.forward} />
      </summary>
      {open && (
        <ol class="play-tiles play-plain">
          {levels.map((_, offset) => (
            <Tile key={first + offset} index={first + offset} {...list} />
          ))}
        </ol>
      )}
    </details>
  );
}

/** A pack's levels by chapter, with how far the player has got. None of them is locked. */
export default function LevelsDialog({
  id,
  onClose,
}: DialogProps & { id: string }): JSX.Element | null {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.querySelector<HTMLElement>("[aria-current]")?.focus(), []);
  const pack = packOf(id);
  if (!pack) return null;
  const inPlay = attempt.value && placeOf(attempt.value);
  const current = (inPlay?.pack === id ? inPlay : placeToResume(id)).index;
  const cleared = pack.levels.filter(isCleared).length;
  const progress = t.progress(cleared, pack.levels.length);

  function choose(index: number): void {
    openLevel({ pack: id, index });
    onClose();
  }

  return (
    <Dialog title={translated(pack, pack.title)} wide onClose={onClose}>
      <div class="play-progress">
        <p>{progress}</p>
        <p class="muted">{pack.author && t.by(translated(pack, pack.author))}</p>
        <progress aria-label={progress} value={cleared} max={pack.levels.length} />
      </div>
      <div ref={ref} class="stack">
        {chaptersOf(pack).map((chapter) => (
          <ChapterFold key={chapter.first} {...{ chapter, pack, current, choose }} />
        ))}
      </div>
      <p class="muted play-small">{t.key}</p>
    </Dialog>
  );
}
