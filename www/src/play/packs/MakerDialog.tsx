import type { Level } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { puzzle as pagePuzzle } from "../../state/document";
import "../play.css";
import "./packs.css";
import { puzzleOf } from "../../model/draft";
import { boards } from "../../state/boards";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { announce, toast } from "../../ui/notices";
import { isEmpty } from "../game/attempt";
import { attempt } from "../game/table";
import {
  EMPTY_DRAFT,
  easiestFirst,
  type Finding,
  hasPuzzle,
  type PackDraft,
  withShortestLimits,
} from "./draft";
import { LevelRow } from "./LevelRow";
import { Publish } from "./Publish";
import { t } from "./strings";
import { TextField } from "./TextField";
import { packErrorText } from "./take";
import { addLevels, packDraft, stopVerifying, verification, verify, verifying } from "./workbench";

/** The saved boards that the pack lacks, and the names of those that cannot be played. */
function offeredBoards(draft: PackDraft): { fresh: Level[]; unfit: string[] } {
  const [fresh, unfit]: [Level[], string[]] = [[], []];
  for (const board of boards.value) {
    const puzzle = puzzleOf(board.draft);
    if (!puzzle || isEmpty(puzzle)) unfit.push(board.name);
    else if (!hasPuzzle(draft, puzzle)) fresh.push({ title: board.name, puzzle });
  }
  return { fresh, unfit };
}

function add(levels: Level[]): void {
  addLevels(levels);
  announce(t.added(levels.length));
}

function Sources({ draft }: { draft: PackDraft }): JSX.Element {
  const { fresh, unfit } = offeredBoards(draft);
  const puzzle = attempt.value?.puzzle ?? pagePuzzle.value;
  const present =
    puzzle && !isEmpty(puzzle) && !hasPuzzle(draft, puzzle) ? [{ title: "", puzzle }] : [];
  return (
    <>
      <div class="row">
        <Button icon={icons.plus} aria-disabled={fresh.length === 0} onClick={() => add(fresh)}>
          {t.addBoards(fresh.length)}
        </Button>
        <Button icon={icons.plus} aria-disabled={present.length === 0} onClick={() => add(present)}>
          {t.addPresent}
        </Button>
      </div>
      {unfit.length > 0 && <p class="muted play-small">{t.skipped(unfit)}</p>}
    </>
  );
}

function summaryOf(findings: Finding[]): { text: string; tone: string } {
  const done = findings.filter(({ finished }) => finished).length;
  if (verifying.value) return { text: t.verifying(done, findings.length), tone: "" };
  const lost = findings.filter(({ status }) => status === "lost").length;
  const twins = findings.filter(({ duplicateOf }) => duplicateOf !== undefined).length;
  const open = findings.length - done;
  if (lost + twins + open === 0) return { text: t.allGood(done), tone: "good" };
  return { text: t.faults(lost, twins, open), tone: "warn" };
}

function check(): void {
  verify().catch((error: unknown) => toast(packErrorText(error), { kind: "error", topic: "pack" }));
}

function Checks(): JSX.Element {
  const findings = verification.value?.levels;
  const busy = verifying.value !== undefined;
  const summary = findings && summaryOf(findings);
  const mend = (how: (draft: PackDraft, findings: Finding[]) => PackDraft) => (): void => {
    if (findings && !busy) packDraft.update((old) => how(old, findings));
    if (!busy) check();
  };
  return (
    <>
      <div class="row">
        <Button icon={busy ? icons.stop : icons.check} onClick={busy ? stopVerifying : check}>
          {busy ? t.stop : t.verify}
        </Button>
        {findings && (
          <>
            <Button aria-disabled={busy} onClick={mend(withShortestLimits)}>
              {t.tighten}
            </Button>
            <Button aria-disabled={busy} onClick={mend(easiestFirst)}>
              {t.sort}
            </Button>
          </>
        )}
      </div>
      <p role="status" aria-busy={busy} class={summary ? `note ${summary.tone}` : "sr-only"}>
        {summary?.text}
      </p>
    </>
  );
}

function startOver(): void {
  const old = packDraft.peek();
  packDraft.update(() => ({ ...EMPTY_DRAFT, author: old.author }));
  toast(t.emptied, { action: { label: t.putBack, run: () => packDraft.update(() => old) } });
}

export default function MakerDialog({ onClose }: DialogProps): JSX.Element {
  const draft = packDraft.value;
  const { length } = draft.levels;
  useEffect(() => stopVerifying, []);
  const change = (to: Partial<PackDraft>): unknown =>
    packDraft.update((old) => ({ ...old, ...to }));
  return (
    <Dialog title={t.make} wide onClose={onClose}>
      <div class="play-fields">
        <TextField label={t.title} value={draft.title} onChange={(title) => change({ title })} />
        <TextField
          label={t.author}
          value={draft.author}
          onChange={(author) => change({ author })}
        />
      </div>
      <Sources draft={draft} />
      {length === 0 ? (
        <p class="note">{t.none}</p>
      ) : (
        <>
          <ol class="play-plain" aria-label={t.levels}>
            {draft.levels.map((level, index) => (
              <LevelRow
                key={level.id}
                level={level}
                index={index}
                count={length}
                finding={verification.value?.levels[index]}
              />
            ))}
          </ol>
          <Checks />
          <Publish draft={draft} />
          <Button kind="quiet" icon={icons.trash} onClick={startOver}>
            {t.startOver}
          </Button>
        </>
      )}
    </Dialog>
  );
}
