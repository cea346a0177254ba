import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { stillTimeline } from "../../model/timeline";
import type { Work } from "../../model/work";
import { Button } from "../../ui/Button";
import { Thumbnail } from "../../ui/board/Thumbnail";
import "./boards.css";
import { t } from "./strings";

/** Each board is a canvas, and a file can hold thousands. */
const PAGE = 48;

interface CoverProps extends Work {
  name: string;
  onOpen(): void;
}

/** A board's picture, which opens it. */
export function Cover({ draft, picture, colours, name, onOpen }: CoverProps): JSX.Element {
  const timeline = useMemo(() => stillTimeline(draft.cells), [draft]);
  const look = useMemo(() => ({ tiles: picture?.tiles, colours }), [picture, colours]);
  const { width, rows } = timeline.size;
  return (
    <button type="button" class="shelf-cover" aria-label={t.open(name)} onClick={onOpen}>
      <span style={{ "--shape": (width + 0.5) / (rows + 0.8) }}>
        <Thumbnail timeline={timeline} look={look} />
      </span>
    </button>
  );
}

interface ShelfProps<T> {
  label: string;
  items: T[];
  keyOf(item: T, index: number): string | number;
  children(item: T, index: number): ComponentChildren;
}

/** Boards side by side, a page at a time. */
export function Shelf<T>({ label, items, keyOf, children }: ShelfProps<T>): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul class="shelf" aria-label={label}>
        {items.slice(0, shown).map((item, index) => (
          <li key={keyOf(item, index)}>{children(item, index)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>
          {t.more(Math.min(PAGE, items.length - shown))}
        </Button>
      )}
    </>
  );
}
