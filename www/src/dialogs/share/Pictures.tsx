import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Figure } from "../../draw/surface";
import type { Timeline } from "../../model/timeline";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { type Style, stepsFigure } from "./export/figures";
import { SavedPicture } from "./SavedPicture";
import { type Saved, type Still, save, saveStill } from "./save";
import { t } from "./strings";

interface Props {
  stem: string;
  board: Figure;
  /** Without moves there is only the board to save. */
  replay: Timeline;
  style: Style;
  onStyle(style: Style): void;
}

const STILLS: readonly Still[] = ["png", "svg"];

export function Pictures({ stem, board, replay, style, onStyle }: Props): JSX.Element {
  const [saved, setSaved] = useState<Saved>();
  const stills = (what: string, name: string, figure: () => Figure): JSX.Element => (
    <div class="field">
      <span>{what}</span>
      <div class="row">
        {STILLS.map((format) => (
          <Button
            key={format}
            icon={icons.download}
            aria-label={t.saveAs(what, format.toUpperCase())}
            onClick={() => saveStill(name, figure(), format).then(setSaved)}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
    </div>
  );
  const hasMoves = replay.moves.length > 0;
  return (
    <>
      {stills(t.theBoard, stem, () => board)}
      {hasMoves && stills(t.allSteps, `${stem}-steps`, () => stepsFigure(replay, style))}
      {hasMoves && (
        <Animation name={`${stem}-replay.gif`} replay={replay} style={style} onSaved={setSaved} />
      )}
      <SavedPicture saved={saved} />
      <Switch
        label={t.coordinates}
        checked={style.coordinates ?? false}
        onChange={(coordinates) => onStyle({ ...style, coordinates })}
      />
      <Switch
        label={t.numbers}
        checked={style.numbers ?? false}
        onChange={(numbers) => onStyle({ ...style, numbers })}
      />
    </>
  );
}

interface AnimationProps extends Pick<Props, "replay" | "style"> {
  name: string;
  onSaved(saved: Saved): void;
}

function Animation({ name, replay, style, onSaved }: AnimationProps): JSX.Element {
  const [progress, setProgress] = useState<number>();
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    running.current = undefined;
    setProgress(undefined);
  }

  async function make(): Promise<void> {
    const job = new AbortController();
    running.current = job;
    setProgress(0);
    const saved = await save(name, async () => {
      const { toGif } = await import("./export/gif");
      return toGif(replay, style, { signal: job.signal, onProgress: setProgress });
    });
    if (saved) onSaved(saved);
    if (running.current === job) cancel();
  }

  const busy = progress !== undefined;
  return (
    <div class="field">
      <span>{t.animation}</span>
      {busy && <progress class="share-progress" aria-label={t.making} value={progress} />}
      <Button
        icon={busy ? icons.stop : icons.download}
        aria-label={busy ? undefined : t.saveAs(t.animation, "GIF")}
        onClick={busy ? cancel : make}
      >
        {busy ? t.cancel : "GIF"}
      </Button>
    </div>
  );
}
