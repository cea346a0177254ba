import type { Game } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { emptyDraft, GAMES } from "../../model/draft";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { Choice, Fold, Stepper, Switch } from "../../ui/fields";
import { errorText } from "../../ui/text/errors";
import { gameName } from "../../ui/text/game";
import { DIFFICULTIES } from "../game/saved";
import { t as play } from "../strings";
import { type Choices, choices, hasOptions, type NumberField, RANGES, recipeOf } from "./recipe";
import { cancelMaking, making, openGenerated } from "./start";
import { t } from "./strings";

interface OptionsProps {
  chosen: Choices;
  choose(choices: Choices): void;
}

function Options({ chosen, choose }: OptionsProps): JSX.Element {
  const { difficulty, game } = chosen;
  return (
    <>
      {(Object.keys(RANGES) as NumberField[]).map((field) => (
        <div key={field} class={`play-option-${field}`}>
          <Stepper
            label={t.fields[field]}
            value={chosen[field]}
            min={RANGES[field][0]}
            max={RANGES[field][1]}
            none={{ label: t.any, choose: () => choose({ ...chosen, [field]: undefined }) }}
            onChange={(value) => choose({ ...chosen, [field]: value })}
          />
        </div>
      ))}
      <Switch
        label={t.unique}
        checked={chosen.unique ?? false}
        onChange={(unique) => choose({ ...chosen, unique })}
      />
      <Switch
        label={t.verticalSwaps}
        checked={chosen.verticalSwaps ?? emptyDraft(game).verticalSwaps}
        onChange={(verticalSwaps) => choose({ ...chosen, verticalSwaps })}
      />
      <Button aria-disabled={!hasOptions(chosen)} onClick={() => choose({ difficulty, game })}>
        {t.reset}
      </Button>
    </>
  );
}

export default function NewPuzzleDialog({
  game,
  onClose,
}: DialogProps & { game: Game }): JSX.Element {
  // A seed makes one puzzle, so it is not kept for the next.
  const [chosen, setChosen] = useState<Choices>({ ...choices.peek(), game, seed: undefined });
  const [startsOpen] = useState(hasOptions(chosen));
  const [failure, setFailure] = useState<unknown>();
  const busy = making.value !== undefined;
  useEffect(() => cancelMaking, []);

  function choose(changed: Choices): void {
    setChosen(changed);
    setFailure(undefined);
  }

  function make(): void {
    choices.update(() => chosen);
    setFailure(undefined);
    openGenerated(recipeOf(chosen)).then((opened) => opened && onClose(), setFailure);
  }

  return (
    <Dialog title={play.newPuzzle} onClose={onClose}>
      <Choice
        label={t.difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: play.difficulties[value] }))}
        value={chosen.length === undefined ? chosen.difficulty : undefined}
        onChange={(difficulty = "easy") => choose({ ...chosen, difficulty, length: undefined })}
      />
      <Choice
        label={t.game}
        options={GAMES.map((value) => ({ value, label: gameName(value) }))}
        value={chosen.game}
        onChange={(picked) => choose({ ...chosen, game: picked })}
      />
      <Fold title={t.options} open={startsOpen}>
        <p class="muted play-small">{t.byLength}</p>
        <Options chosen={chosen} choose={choose} />
      </Fold>
      <p role="status" class={failure ? "note bad" : busy ? "note" : "sr-only"}>
        {failure ? errorText(failure) : busy && play.making}
      </p>
      <Button kind={busy ? undefined : "primary"} onClick={busy ? cancelMaking : make}>
        {busy ? play.cancel : t.make}
      </Button>
    </Dialog>
  );
}
