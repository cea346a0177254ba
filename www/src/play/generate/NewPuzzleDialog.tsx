import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MOST } from "#internal";
import { emptyDraft, GAMES } from "../../model/draft";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { Choice, Fold, Stepper, Switch } from "../../ui/fields";
import { errorText } from "../../ui/text/errors";
import { gameName } from "../../ui/text/game";
import { goToPuzzle } from "../navigation";
import { t as play } from "../strings";
import "./generate.css";
import { cancelMaking, isMaking, makePuzzle } from "./making";
import {
  type Choices,
  DIFFICULTIES,
  hasOptions,
  lastChoices,
  NUMBER_FIELDS,
  type NumberField,
  recipeOf,
  rememberChoices,
} from "./recipe";
import { t } from "./strings";

/** How far each stepper goes. The generator has the last word on what it can make. */
const RANGES: Record<NumberField, [number, number]> = {
  length: [1, MOST.length],
  colours: [1, MOST.colour],
  blocks: [3, MOST.width * MOST.rows],
  width: [1, MOST.width],
  rows: [1, MOST.rows],
  seed: [0, Number.MAX_SAFE_INTEGER],
};

interface OptionsProps {
  chosen: Choices;
  choose(choices: Choices): void;
}

function Options({ chosen, choose }: OptionsProps): JSX.Element {
  const { difficulty, game } = chosen;
  return (
    <>
      {NUMBER_FIELDS.map((field) => (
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

export default function NewPuzzleDialog({ onClose }: DialogProps): JSX.Element {
  const [chosen, setChosen] = useState(lastChoices);
  const [startsOpen] = useState(hasOptions(chosen));
  const [failure, setFailure] = useState<unknown>();
  const busy = isMaking.value;
  useEffect(() => cancelMaking, []);

  function choose(changed: Choices): void {
    setChosen(changed);
    setFailure(undefined);
  }

  function make(): void {
    setFailure(undefined);
    makePuzzle(recipeOf(chosen)).then((made) => {
      if (!made) return;
      rememberChoices(chosen);
      goToPuzzle(made);
    }, setFailure);
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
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
        <p class="hint">{t.byLength}</p>
        <Options chosen={chosen} choose={choose} />
      </Fold>
      <div class="play-make stack">
        <p role="status" class={failure ? "note bad" : busy ? "note" : "sr-only"}>
          {failure ? errorText(failure) : busy && play.making}
        </p>
        <Button kind={busy ? undefined : "primary"} onClick={busy ? cancelMaking : make}>
          {busy ? play.cancel : t.make}
        </Button>
      </div>
    </Dialog>
  );
}
