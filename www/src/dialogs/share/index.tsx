/** The Share dialog: a link and a picture up front, and every other way out under "More". */
import { encode, type Shared } from "mayan-puzzle";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TileStyle } from "../../draw/tile";
import { type Timeline, timelineOf } from "../../model/timeline";
import { isLocal } from "../../platform/address";
import { Button } from "../../ui/Button";
import { Picture } from "../../ui/board/Picture";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { Choice, Fold, Switch } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { Elsewhere } from "./Elsewhere";
import { boardFigure } from "./export/figures";
import { Field } from "./Field";
import { contentOf, linkOf, type Opening } from "./links";
import { Pictures } from "./Pictures";
import { SavedPicture } from "./SavedPicture";
import { type Saved, saveStill, stemOf, styleOfPage } from "./save";
import "./share.css";
import { t } from "./strings";
import { Texts } from "./Texts";

/** What Share shares. */
interface Subject extends Pick<TileStyle, "tiles" | "colours"> {
  /** With its moves and step. An invalid draft has none. */
  shared?: Shared;
  timeline: Timeline;
  step: number;
  title?: string;
  /** Whether the replay is playing, so that nobody chose its step. */
  running?: boolean;
  /** In a game: the link that sets someone else the same puzzle. */
  challenge?: string;
}

export default function ShareDialog({
  subject,
  onClose,
}: { subject: Subject } & DialogProps): JSX.Element {
  const { shared, title = t.untitled } = subject;
  const moves = shared?.moves?.length ?? 0;
  const reached = Math.min(shared?.step ?? subject.step, moves);
  // A player who shares a game sets a challenge, and must not give the answer away by accident.
  const usual = moves > 0 ? "replay" : "board";
  const [opening, setOpening] = useState<Opening>(subject.challenge ? "challenge" : usual);
  // Nobody chose the step of a replay that is still running, or that has run to its end.
  const [fromHere, setFromHere] = useState(reached < moves && !subject.running);
  const [style, setStyle] = useState(() => styleOfPage(subject));
  const [saved, setSaved] = useState<Saved>();

  const content = shared && contentOf(shared, opening, fromHere ? reached : 0);
  const timeline = useMemo(
    () => (content ? timelineOf(content.puzzle, content.moves) : subject.timeline),
    [subject, opening],
  );
  const step = content?.step ?? 0;
  const board = useMemo(() => boardFigure(timeline, step, style), [timeline, step, style]);
  const link = content && linkOf(content, opening, subject.challenge);
  const stem = stemOf(subject.title);
  const openings = (["replay", "board", "challenge"] as const)
    .filter((value) => value !== "replay" || moves > 0)
    .map((value) => ({ value, label: t.openings[value] }));
  const holds = {
    replay: t.holdsReplay(moves, step),
    board: t.holdsBoard,
    challenge: t.holdsChallenge,
  };

  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="share-top">
        <Picture
          class="share-preview"
          width={board.width}
          height={board.height}
          draw={board.draw}
        />
        {link ? (
          <div class="stack">
            <Field label={t.link} text={link} />
            <p class="muted share-small" aria-live="polite">
              {holds[opening]}
            </p>
          </div>
        ) : (
          <p class="note warn">{t.invalid}</p>
        )}
      </div>
      <div class="row share-even">
        {link && <CopyButton kind="primary" text={link} label={t.copyLink} />}
        <Button icon={icons.image} onClick={() => saveStill(stem, board, "png").then(setSaved)}>
          {t.savePicture}
        </Button>
      </div>
      <SavedPicture saved={saved} />
      {content && link && isLocal(link) && <LocalNote code={encode(content)} />}
      <Fold title={t.more} summary={t.moreSummary}>
        {content && link && (
          <>
            <Choice label={t.opensAs} options={openings} value={opening} onChange={setOpening} />
            {opening === "replay" && reached > 0 && (
              <Switch label={t.fromHere(reached)} checked={fromHere} onChange={setFromHere} />
            )}
            <Elsewhere
              title={title}
              link={link}
              content={content}
              opening={opening}
              size={timeline.size}
            />
          </>
        )}
        <h3 class="share-heading">{t.pictures}</h3>
        <Pictures stem={stem} board={board} replay={timeline} style={style} onStyle={setStyle} />
        {content && (
          <>
            <h3 class="share-heading">{t.text}</h3>
            <Texts content={content} />
          </>
        )}
      </Fold>
    </Dialog>
  );
}

function LocalNote({ code }: { code: string }): JSX.Element {
  return (
    <div class="note stack share-local">
      <p class="share-small">{t.local}</p>
      <div class="share-code">
        <Field label={t.code} text={code} />
        <CopyButton text={code} label={t.copyCode} />
      </div>
    </div>
  );
}
