import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { openFromSet, placeInSet, puzzleSet } from "../state/set";
import { Button, IconButton } from "../ui/Button";
import { showDialog } from "../ui/dialog-registry";
import { icons } from "../ui/icons";
import { announce } from "../ui/notices";
import { defineStrings, plural } from "../ui/text/language";
import "./set-bar.css";

const t = defineStrings(
  {
    label: "Puzzle set",
    previous: "Previous puzzle",
    next: "Next puzzle",
    list: "List of puzzles",
    place: (place: number, count: number) => `${place} of ${count}`,
    moves: (limit?: number) => (limit === undefined ? "no limit" : plural(limit, "move")),
  },
  {
    label: "谜题集",
    previous: "上一题",
    next: "下一题",
    list: "谜题列表",
    place: (place, count) => `第 ${place} 题，共 ${count} 题`,
    moves: (limit) => (limit === undefined ? "不限步数" : `${limit} 步`),
  },
);

/** The puzzle that the bar names, while there is a bar. */
export const namedInBar = computed(() => {
  const puzzles = puzzleSet.value?.puzzles ?? [];
  return puzzles.length < 2 ? undefined : puzzles[placeInSet.value];
});

/** Leads through the file that the open board came from. Nothing in it moves between two taps. */
export function SetBar(): JSX.Element | null {
  const place = placeInSet.value;
  const puzzles = puzzleSet.value?.puzzles ?? [];
  const current = namedInBar.value;
  if (!current) return null;

  const step = (to: number, icon: string, label: string): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      // A disabled button would drop the focus at the end of the set.
      aria-disabled={!puzzles[to]}
      onClick={() => {
        openFromSet(to);
        announce((puzzles[to] ?? current).name);
      }}
    />
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are no fields of a form
    <div class="set-bar" role="group" aria-label={t.label}>
      {step(place - 1, icons.back, t.previous)}
      <Button kind="quiet" icon={icons.boards} title={t.list} onClick={() => showDialog("set", {})}>
        <span class="sr-only">{t.list}: </span>
        <span class="set-bar-words">
          {/* A long name loses its start, since its end tells the puzzles apart. */}
          <strong dir="rtl">
            <bdi>{current.name}</bdi>
          </strong>
          <span class="muted">
            {t.moves(current.draft.limit)} · {t.place(place + 1, puzzles.length)}
          </span>
        </span>
      </Button>
      {step(place + 1, icons.forward, t.next)}
    </div>
  );
}
