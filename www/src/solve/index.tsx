// The place for someone with a board: open or draw it, solve it, replay it, pass it on.

import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { replayKey } from "../board/replay-keys";
import { boardLayout } from "../draw/layout";
import { cellsSize } from "../model/timeline";
import { doc, draft, editing, puzzle, redo, setEditing, undo } from "../state/document";
import { replay } from "../state/replay";
import { markAnswerSeen } from "../state/seen";
import { BoardView } from "../ui/board/BoardView";
import type { BoardControl } from "../ui/board/control";
import { ColoursContext, TilesContext } from "../ui/board/TileIcon";
import { Banners, Toasts } from "../ui/NoticeViews";
import { modals, toast } from "../ui/notices";
import { ReplayBar } from "../ui/replay/ReplayBar";
import { useShortcuts } from "../ui/shortcuts";
import { followAddress } from "./address";
import { EditDock } from "./edit/EditDock";
import { EditPanel } from "./edit/EditPanel";
import { Palette } from "./edit/Palette";
import { editTools } from "./edit/tools";
import "./layout.css";
import { faultMarks } from "./marks";
import { namedInBar, SetBar } from "./SetBar";
import { SolvePanel } from "./SolvePanel";
import { t } from "./strings";
import { Toolbar } from "./Toolbar";
import { caption } from "./wording";

const boardId = computed(() => doc.value.id);
const tiles = computed(() => doc.value.picture?.tiles);
const colours = computed(() => doc.value.colours);
const hasMoves = computed(() => replay.timeline.value.moves.length > 0);

function explainTap(): void {
  toast(t.tapHint, { action: { label: t.edit, run: () => setEditing(true) } });
}

const watchControl: BoardControl = {
  playback: replay,
  look: () => ({ arrow: "next", marks: faultMarks() }),
  tap: () => !hasMoves.peek() && explainTap(),
  shortcut: (event) => replayKey(replay, event),
  undo,
  redo,
};

const editControl: BoardControl = { ...editTools, Aside: Palette, undo, redo };

/** Tells Play of each answer that is shown here, but for a player's own. */
function noteSeenAnswers(): () => void {
  return effect(() => {
    const clears = hasMoves.value && replay.timeline.value.rests.at(-1)?.length === 0;
    const shown = puzzle.peek();
    if (shown && clears && doc.peek().origin !== "game") markAnswerSeen(shown);
  });
}

/** The row under the board. Its height is fixed, so that what is below it never moves. */
function Dock(): JSX.Element {
  if (editing.value) return <EditDock />;
  if (hasMoves.value) return <ReplayBar playback={replay} />;
  const { title } = doc.value;
  const unsaid = title === namedInBar.value?.name ? undefined : title;
  return <p class="caption muted">{unsaid ?? caption(draft.value)}</p>;
}

function Layout(): JSX.Element {
  const control = editing.value ? editControl : watchControl;
  const { width, height } = boardLayout(cellsSize(draft.value.cells));
  useShortcuts(control);
  useLayoutEffect(followAddress, []);
  useLayoutEffect(noteSeenAnswers, []);
  useEffect(() => void scrollTo({ top: 0 }), [boardId.value]);
  return (
    <main class="solve-place">
      <Toolbar />
      <div class="stage" style={{ "--tallness": height / width }}>
        <SetBar />
        <Banners />
        <div class="stage-board">
          <BoardView control={control} />
          {modals.value.length === 0 && <Toasts />}
        </div>
        <div class="dock">
          <Dock />
        </div>
      </div>
      <div class="panel">{editing.value ? <EditPanel /> : <SolvePanel />}</div>
    </main>
  );
}

/** Every block in the place looks as it did where the board came from. */
export default function SolvePlace(): JSX.Element {
  return (
    <TilesContext.Provider value={tiles.value}>
      <ColoursContext.Provider value={colours.value}>
        <Layout />
      </ColoursContext.Provider>
    </TilesContext.Provider>
  );
}
