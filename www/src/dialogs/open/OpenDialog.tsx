import type { Format, Game } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../../model/draft";
import { pickFile } from "../../platform/transfer";
import { puzzleSet } from "../../state/set";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { showDialog } from "../../ui/dialog-registry";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { errorText } from "../../ui/text/errors";
import { gameName } from "../../ui/text/game";
import "./open.css";
import { openFile, openText } from "./open";
import { t } from "./strings";

interface Props extends DialogProps {
  text?: string;
  /** What was wrong with the text. */
  error?: unknown;
}

const EXAMPLE = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0";

/** What was typed and never opened. It outlives the dialog, which one stray tap can close. */
let unopened = "";

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

interface SelectProps<T> {
  label: string;
  options: [T, string][];
  onChange(value: T | undefined): void;
}

function Override<T>({ label, options, onChange }: SelectProps<T>): JSX.Element {
  return (
    <label>
      <span class="hint">{label}</span>
      <select onChange={(event) => onChange(options[event.currentTarget.selectedIndex - 1]?.[0])}>
        <option>{t.automatic}</option>
        {options.map(([, name]) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export default function OpenDialog({ text, error: first, onClose }: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [initial] = useState(text || unopened);
  const [error, setError] = useState(first);
  const [from, setFrom] = useState<Format | undefined>(undefined);
  const [game, setGame] = useState<Game | undefined>(undefined);

  useEffect(() => {
    const { line } = Object(error);
    // On a phone the keyboard would hide the other ways to open a board.
    if (text || error || matchMedia("(pointer: fine)").matches) field.current?.focus();
    if (field.current && line) selectLine(field.current, line);
  }, [error]);

  function open(event: Event): void {
    event.preventDefault();
    try {
      openText(field.current?.value ?? "", { from, game });
      unopened = "";
      onClose();
    } catch (thrown) {
      setError(thrown);
    }
  }

  function switchTo(dialog: "picture" | "set"): void {
    onClose();
    showDialog(dialog, {});
  }

  function pastePicture(event: ClipboardEvent): void {
    const [file] = event.clipboardData?.files ?? [];
    if (!file || event.clipboardData?.getData("text/plain")) return;
    event.preventDefault();
    void openFile(file, { from, game });
  }

  const set = puzzleSet.value;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="open-pair">
        <Button icon={icons.image} onClick={() => switchTo("picture")}>
          {t.choosePicture}
        </Button>
        <Button
          icon={icons.upload}
          onClick={async () => openFile(await pickFile(), { from, game })}
        >
          {t.chooseFile}
        </Button>
      </div>
      {set && set.puzzles.length > 1 && (
        <Button icon={icons.boards} onClick={() => switchTo("set")}>
          {t.backToSet(t.setTitle(set.puzzles.length, set.title))}
        </Button>
      )}
      <form class="stack" onSubmit={open}>
        <div class="open-words">
          <p class="muted">{t.accepted}</p>
          {error !== undefined && (
            <p class="note bad" role="alert">
              {errorText(error)}
            </p>
          )}
        </div>
        <textarea
          ref={field}
          class="mono"
          aria-label={t.text}
          aria-invalid={error !== undefined}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={EXAMPLE}
          defaultValue={initial}
          onPaste={pastePicture}
          onInput={(event) => {
            unopened = event.currentTarget.value;
          }}
          onKeyDown={(event) =>
            event.key === "Enter" && (event.ctrlKey || event.metaKey) && open(event)
          }
        />
        <div class="open-pair">
          <Override
            label={t.format}
            options={Object.entries(t.formats) as [Format, string][]}
            onChange={setFrom}
          />
          <Override<Game>
            label={t.game}
            options={GAMES.map((name) => [name, gameName(name)])}
            onChange={setGame}
          />
        </div>
        <Button kind="primary" type="submit">
          {t.open}
        </Button>
        <p class="hint">{t.anywhere}</p>
      </form>
    </Dialog>
  );
}
