import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { t } from "./strings";

/** The place of a removed item. It keeps the item's height, so that nothing moves under a finger. */
interface Gap<T> {
  item: T;
  name: string;
  /** Its place among the rows, gaps included. */
  row: number;
  height: number;
}

interface Props<T> {
  label: string;
  items: T[];
  nameOf(item: T, index: number): string;
  remove(item: T): void;
  restore(item: NoInfer<T>, index: number): void;
  /** One `li`, whose bin calls `onRemove`. */
  children(item: T, index: number, onRemove: () => void): ComponentChildren;
}

/** A list in which each removed item can be put back, for as long as the list is shown. */
export function RemovableList<T>(props: Props<T>): JSX.Element | null {
  const { label, items, nameOf, remove, restore, children } = props;
  const ref = useRef<HTMLOListElement>(null);
  const [gaps, setGaps] = useState<Gap<T>[]>([]);
  /** The row whose button has just gone, and which takes the focus back. */
  const changed = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    const row = ref.current?.children[changed.current ?? -1];
    row?.querySelector("button")?.focus({ preventScroll: true });
    changed.current = undefined;
  }, [gaps]);

  function onRemove(item: T, index: number): void {
    let row = index;
    for (const gap of gaps) if (gap.row <= row) row++;
    const height = ref.current?.children[row]?.getBoundingClientRect().height ?? 0;
    changed.current = row;
    setGaps(
      [...gaps, { item, name: nameOf(item, index), row, height }].sort((a, b) => a.row - b.row),
    );
    remove(item);
  }

  function putBack(gap: Gap<T>): void {
    changed.current = gap.row;
    setGaps(gaps.filter((other) => other !== gap));
    restore(gap.item, gap.row - gaps.indexOf(gap));
  }

  const rows = items.map((item, index) => children(item, index, () => onRemove(item, index)));
  for (const gap of gaps) {
    const row = (
      <li key={`gap ${gap.row}`} class="play-gap" style={{ height: `${gap.height}px` }}>
        <Button aria-label={t.putBackOf(gap.name)} onClick={() => putBack(gap)}>
          {t.putBack}
        </Button>
        <span class="muted">{t.removed(gap.name)}</span>
      </li>
    );
    rows.splice(gap.row, 0, row);
  }
  if (rows.length === 0) return null;
  return (
    <ol ref={ref} class="play-plain" aria-label={label}>
      {rows}
    </ol>
  );
}
