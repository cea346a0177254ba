import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { countBlocks, type Draft, MOST } from "../../model/draft";
import { clear, mirror, resize, shift } from "../../model/edits";
import { randomFill } from "../../model/random-board";
import { cellsSize, type Size } from "../../model/timeline";
import { draft, edit, startOver } from "../../state/document";
import { changeSettings, settings } from "../../state/settings";
import { Button } from "../../ui/Button";
import { type BoardControl, useBoard } from "../../ui/board/control";
import { openLibrary, openPaste, openScreenshot } from "../../ui/dialog-registry";
import { Choice, Fold, Stepper, Switch } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { EditDock } from "./EditDock";
import "./edit.css";
import { toastWithUndo } from "../../ui/board-notices";
import { checkAsEdited } from "./live-check";
import { Palette } from "./Palette";
import { RulesFold } from "./RulesFold";
import { t } from "./strings";
import { editTools, followDraft } from "./tools";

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
