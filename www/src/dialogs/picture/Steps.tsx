/** From a decoded picture to a board: frame it, then check what was read. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Draft, emptyDraft, GAMES, gameOf } from "../../model/draft";
import { cellsSize } from "../../model/timeline";
import { draft as present } from "../../state/document";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { gameName } from "../../ui/text/game";
import { Check } from "./Check";
import { type Corners, centred, frameOf, isLargeEnough, recall, remember } from "./corners";
import { Framer } from "./Framer";
import { type Image, readImage } from "./image";
import type { Recognised } from "./job";
import { t } from "./strings";

interface Props {
  image: Image;
  onRepick(): void;
  onDone(draft: Draft): void;
}

/** An empty board of each game, and of the present size if that is no game's. */
function blanks(): { value: Draft; label: string }[] {
  const games = GAMES.map((game) => ({ value: emptyDraft(game), label: gameName(game) }));
  const own = present.peek();
  if (gameOf(own)) return games;
  const { width, rows } = cellsSize(own.cells);
  const { limit: _, ...rules } = own;
  return [...games, { value: { ...rules, goal: "shortest" }, label: `${width} × ${rows}` }];
}

export function Steps({ image, onRepick, onDone }: Props): JSX.Element {
  const [options] = useState(blanks);
  const [blank, setBlank] = useState(() => {
    const game = gameOf(present.peek());
    return options.at(game ? GAMES.indexOf(game) : -1)?.value ?? present.peek();
  });
  const size = cellsSize(blank.cells);
  const [drawn, setDrawn] = useState<Corners>();
  const corners = drawn ?? recall(image.canvas, size) ?? centred(image.canvas, size);
  const [reading, setReading] = useState<Recognised>();
  const [problem, setProblem] = useState<"small" | "failed">();
  const [busy, setBusy] = useState(false);
  const lastJob = useRef(0);

  // The button that led to a step is gone, so the focus goes to what that step asks for.
  const prompt = useRef<HTMLParagraphElement>(null);
  const checking = reading !== undefined;
  useEffect(() => prompt.current?.focus(), [checking]);

  async function read(colours?: number): Promise<void> {
    const frame = frameOf(corners);
    if (!isLargeEnough(frame, size)) return setProblem("small");
    const job = ++lastJob.current;
    setBusy(true);
    const result = await readImage(image, { ...frame, ...size }, colours).catch(() => undefined);
    if (job !== lastJob.current) return;
    setBusy(false);
    setProblem(result ? undefined : "failed");
    if (result) setReading(result);
  }

  /** An answer that is still on its way is for a frame that no longer stands. */
  function reframe(change: () => void): void {
    lastJob.current++;
    setBusy(false);
    setProblem(undefined);
    change();
  }

  const trouble = problem && (
    <p class="note bad" role="alert">
      {t[problem]}
    </p>
  );
  const ask = (
    <p ref={prompt} class="shot-prompt" tabIndex={-1}>
      {checking ? t.check : t.frame}
    </p>
  );

  if (reading) {
    return (
      <>
        {ask}
        <Check
          image={image}
          blank={blank}
          reading={reading}
          onColours={read}
          onBack={() => reframe(() => setReading(undefined))}
          onDone={(draft) => {
            remember(image.canvas, size, corners);
            onDone(draft);
          }}
        />
        {trouble}
      </>
    );
  }
  return (
    <>
      {ask}
      <Choice
        bare
        label={t.game}
        options={options}
        value={blank}
        onChange={(chosen) => reframe(() => setBlank(chosen))}
      />
      <Framer
        image={image}
        size={size}
        corners={corners}
        onChange={(moved) => reframe(() => setDrawn(moved))}
      />
      {trouble}
      <div class="row shot-actions">
        <Button icon={icons.image} onClick={onRepick}>
          {t.another}
        </Button>
        <Button kind="primary" aria-disabled={busy} onClick={() => busy || read()}>
          {busy ? t.reading : t.read}
        </Button>
      </div>
    </>
  );
}
