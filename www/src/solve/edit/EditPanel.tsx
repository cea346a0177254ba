import type { Game } from "mayan-puzzle";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Draft, GAMES, gameOf } from "../../model/draft";
import { clear, mirror, shift } from "../../model/edits";
import { isWorthKeeping } from "../../model/work";
import { draft, edit, openEmpty, startOver } from "../../state/document";
import { changeSettings, settings } from "../../state/settings";
import { Button } from "../../ui/Button";
import { toastWithUndo } from "../../ui/board-notices";
import { Choice, Switch } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { gameName } from "../../ui/text/game";
import { RulesButton } from "../Rules";
import "./edit.css";
import { checkAsEdited } from "./live-check";
import { dealRandom } from "./random";
import { t } from "./strings";
import { followDraft } from "./tools";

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
  ["random", icons.dice, dealRandom],
  ["clear", icons.trash, ({ cells }: Draft) => startOver(clear(cells))],
] as const;

function startGame(game: Game): void {
  const replaces = isWorthKeeping(draft.peek());
  openEmpty(game);
  if (replaces) toastWithUndo(t.newBoard(gameName(game)));
}

export function EditPanel(): JSX.Element {
  useLayoutEffect(followDraft, []);
  useLayoutEffect(checkAsEdited, []);
  const { tool, liveCheck } = settings.value;
  const current = gameOf(draft.value);
  return (
    <div class="stack">
      <fieldset class="chips" aria-label={t.newBoardOf}>
        <span class="hint" aria-hidden="true">
          {t.newShort}
        </span>
        {GAMES.map((game) => (
          <Button
            key={game}
            class="chip"
            aria-pressed={current === game}
            onClick={() => startGame(game)}
          >
            {gameName(game)}
          </Button>
        ))}
      </fieldset>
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
      <RulesButton />
    </div>
  );
}
