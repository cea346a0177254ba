import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type BoardControl, useBoard } from "../board/control";
import { openLibrary, openPaste, openScreenshot } from "../slots";
import { draft, edit, startOver } from "../state/document";
import { countBlocks, type Draft, MOST } from "../state/draft";
import { clear, mirror, resize, shift } from "../state/edits";
import { randomFill } from "../state/random-fill";
import { changeSettings, settings } from "../state/settings";
import { cellsSize, type Size } from "../state/timeline";
import { Button } from "../ui/Button";
import { Choice, Fold, Stepper, Switch } from "../ui/fields";
import { icons } from "../ui/icons";
import { EditDock } from "./EditDock";
import "./edit.css";
import { checkAsEdited } from "./live-check";
import { Palette } from "./Palette";
import { RulesFold } from "./RulesFold";
import { t } from "./strings";
import { editTools, followDraft } from "./tools";
import { toastWithUndo } from "./undo-toast";

const control: BoardControl = { ...editTools, Dock: EditDock, Aside: Palette };

const TOOLS = [
  ["paint", icons.edit],
  ["drop", icons.drop],
  ["insert", icons.insert],
  ["move", icons.move],
] as const;

const CHANGES = [
  ["shiftLeft", icons.left, ({ cells }: Draft) => edit({ cells: shift(cells, -1) })],
  ["shiftRight", icons.right, ({ cells }: Draft) => edit({ cells: shift(cells, 1) })],
  ["mirror", icons.mirror, ({ cells }: Draft) => edit({ cells: mirror(cells) })],
  ["random", icons.dice, (old: Draft) => startOver(randomFill(old))],
  ["clear", icons.trash, ({ cells }: Draft) => startOver(clear(cells))],
] as const;

function changeSize(change: Partial<Size>): void {
  const old = draft.peek().cells;
  const cells = resize(old, { ...cellsSize(old), ...change });
  edit({ cells });
  const cut = countBlocks(old) - countBlocks(cells);
  if (cut > 0) toastWithUndo(t.cut(cut));
}

function SizeFold(): JSX.Element {
  const { width, rows } = cellsSize(draft.value.cells);
  return (
    <Fold title={t.size} summary={`${width} × ${rows}`}>
      <Stepper
        label={t.columns}
        value={width}
        min={1}
        max={MOST.width}
        onChange={(value) => changeSize({ width: value })}
      />
      <Stepper
        label={t.rows}
        value={rows}
        min={1}
        max={MOST.rows}
        onChange={(value) => changeSize({ rows: value })}
      />
    </Fold>
  );
}

export function EditPanel(): JSX.Element {
  useLayoutEffect(followDraft, []);
  useLayoutEffect(checkAsEdited, []);
  useBoard(control);
  const { tool, liveCheck } = settings.value;
  return (
    <div class="stack">
      <div class="edit-tools">
        <Choice
          bare
          label={t.tool}
          options={TOOLS.map(([value, icon]) => ({ value, icon, label: t.tools[value] }))}
          value={tool}
          onChange={(value) => changeSettings({ tool: value })}
        />
      </div>
      <p class="hint tool-hint">{t.toolHints[tool]}</p>
      <div class="edit-changes">
        {CHANGES.map(([name, icon, change]) => (
          <Button key={name} icon={icon} onClick={() => change(draft.peek())}>
            {t[name]}
          </Button>
        ))}
      </div>
      <Switch
        label={t.liveCheck}
        checked={liveCheck}
        onChange={(on) => changeSettings({ liveCheck: on })}
      />
      <RulesFold />
      <SizeFold />
      <div class="panel-foot edit-changes">
        <Button icon={icons.paste} onClick={() => openPaste()}>
          {t.paste}
        </Button>
        <Button icon={icons.image} onClick={() => openScreenshot()}>
          {t.screenshot}
        </Button>
        <Button icon={icons.boards} onClick={openLibrary}>
          {t.library}
        </Button>
      </div>
    </div>
  );
}
