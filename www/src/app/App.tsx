import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { boardLayout } from "../draw/layout";
import { doc } from "../state/document";
import { tab } from "../state/view";
import { BoardView } from "../ui/board/BoardView";
import { activeControl } from "../ui/board/control";
import { Dialogs } from "../ui/dialogs";
import { Guard } from "../ui/Guard";
import { Banners, Toasts } from "../ui/NoticeViews";
import { modals } from "../ui/notices";
import { draggingFile } from "./paste-and-drop";
import "./app.css";
import { Header } from "./Header";
import { Panel } from "./Panel";
import { t } from "./strings";

const boardId = computed(() => doc.value.id);

function Stage(): JSX.Element {
  const control = activeControl.value;
  const { width, height } = boardLayout(control.playback.timeline.value.size);
  // On a phone, the buttons that open another board lie a screen below it.
  useEffect(() => void scrollTo({ top: 0 }), [boardId.value]);
  return (
    <div class="stage">
      <Banners />
      <div class="stage-board" style={{ "--tallness": height / width }}>
        <BoardView control={control} />
        {modals.value.length === 0 && <Toasts />}
      </div>
      <div class="dock">
        <Guard key={tab.value}>{control.Dock && <control.Dock />}</Guard>
      </div>
    </div>
  );
}

export function App(): JSX.Element {
  return (
    <div class="app" data-tab={tab.value}>
      <Header />
      <main class="main">
        <Stage />
        <Panel />
        {draggingFile.value && <p class="drop-zone">{t.dropHere}</p>}
      </main>
      <Dialogs />
    </div>
  );
}
