/** The dialog that reads a board from a picture. A clear reading opens by itself; any other asks. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pickFile } from "../../platform/transfer";
import { doc } from "../../state/document";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { announce } from "../../ui/notices";
import { Boards } from "./Boards";
import { Check } from "./Check";
import { Frame } from "./Frame";
import { decodeImage, type Image, type Refusal, readImage } from "./image";
import { Pick } from "./Pick";
import "./picture.css";
import { Whole } from "./Crop";
import type { Lattice } from "./recognise/types";
import { begin, hasUnusedCorrections, openAndSolve, session, show } from "./session";
import { t } from "./strings";
import { blankOn, outcomeOf } from "./version";
import type { Candidate } from "./weigh";

interface Props extends DialogProps {
  file?: Blob;
  /** Goes back to the picture that the open board was read from. */
  resume?: boolean;
}

type StepName = "pick" | "boards" | "check" | "frame";
type Problem = Refusal | "noClipboard" | "failed";

/** Takes pasted and dropped files first. The page's own listeners skip an event that was prevented. */
function listenForFiles(onFile: (file: File) => void): () => void {
  const receive = (event: ClipboardEvent | DragEvent): void => {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    if (!data?.files[0]) return;
    event.preventDefault();
    onFile(data.files[0]);
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  document.addEventListener("paste", receive, options);
  document.addEventListener("drop", receive, options);
  return () => listening.abort();
}

export default function PictureDialog({ file, resume, onClose }: Props): JSX.Element {
  const [step, setStep] = useState<StepName>(resume ? "check" : "pick");
  const [problem, setProblem] = useState<Problem>();
  const [busy, setBusy] = useState<{ image?: Image }>();
  /** A picture that waits for the user to give up their corrections of the last. */
  const [waiting, setWaiting] = useState<Blob>();
  const job = useRef<AbortController>(undefined);

  /** Runs one job at a time under the busy state. A new job cancels the last, whose result is dropped. */
  async function run(work: (signal: AbortSignal) => Promise<Problem | undefined>): Promise<void> {
    job.current?.abort();
    job.current = new AbortController();
    const { signal } = job.current;
    setProblem(undefined);
    setWaiting(undefined);
    setBusy({});
    const outcome = await work(signal).catch((): Problem => "failed");
    if (signal.aborted) return;
    setBusy(undefined);
    setProblem(outcome);
  }

  function use(): void {
    openAndSolve();
    onClose();
    announce(t.opened);
  }

  function choose(candidate: Candidate): void {
    const version = { candidate, painted: [] };
    show(version);
    if (outcomeOf(version).doubts.length === 0) use();
    else setStep("check");
  }

  const read = (picked: Blob): Promise<void> =>
    run(async (signal) => {
      const image = await decodeImage(picked);
      if (typeof image === "string") return image;
      signal.throwIfAborted();
      setBusy({ image });
      const boards = await readImage(image, signal);
      begin(image, boards);
      if (boards.length > 1) setStep("boards");
      else if (boards[0]) choose(boards[0]);
      else setStep("frame");
      return undefined;
    });

  const readFramed = (image: Image, framed: Lattice): Promise<void> =>
    run(async (signal) => {
      setBusy({ image });
      const [candidate = blankOn(framed)] = await readImage(image, signal, framed);
      const { top, bottom, rows } = candidate.lattice;
      const framedRows = Math.round(((framed.bottom - framed.top) * rows) / (bottom - top));
      show({ candidate, painted: [], framedRows, moves: session.peek()?.history?.present.moves });
      setStep("check");
      return undefined;
    });

  function receive(picked: Blob | undefined): void {
    if (picked && hasUnusedCorrections()) setWaiting(picked);
    else if (picked) void read(picked);
  }

  useLayoutEffect(() => {
    receive(file);
    const version = session.peek()?.history?.present;
    const moves = doc.peek().picture?.moves;
    if (resume && version && version.moves !== moves) show({ ...version, moves });
    return () => job.current?.abort();
  }, []);
  useEffect(() => listenForFiles(receive), []);

  const { image, boards = [], history } = session.value ?? {};
  const found = boards.length > 1 ? "boards" : "frame";
  const goTo = (next: StepName) => (): void => {
    setWaiting(undefined);
    setStep(next);
  };
  const another = (
    <IconButton
      icon={icons.image}
      label={t.another}
      onClick={() => pickFile("image/*").then(receive)}
    />
  );
  const toFrame = <Button onClick={goTo("frame")}>{t.toFrame}</Button>;

  function content(): JSX.Element {
    if (busy) {
      return (
        <div class="shot-busy stack" aria-busy="true">
          <div class="shot-stage shot-waiting">{busy.image && <Whole image={busy.image} />}</div>
          <p role="status">{t.reading}</p>
        </div>
      );
    }
    if (waiting) {
      return (
        <>
          <p role="alert">{t.replace}</p>
          <div class="row">
            <Button onClick={goTo("check")}>{t.keep}</Button>
            <Button kind="primary" onClick={() => read(waiting)}>
              {t.readNew}
            </Button>
          </div>
        </>
      );
    }
    if (!image || step === "pick") {
      const onResume = image && goTo(history ? "check" : found);
      return (
        <Pick
          onFile={receive}
          onNoClipboard={() => setProblem("noClipboard")}
          onResume={onResume}
        />
      );
    }
    if (step === "boards") {
      return (
        <Boards image={image} boards={boards} onChoose={choose}>
          {another}
          {toFrame}
        </Boards>
      );
    }
    if (step === "check" && history) {
      return (
        <Check image={image} history={history} onUse={use}>
          {boards.length > 1 ? (
            <IconButton icon={icons.back} label={t.otherBoard} onClick={goTo("boards")} />
          ) : (
            another
          )}
          {toFrame}
        </Check>
      );
    }
    const start = history ? outcomeOf(history.present).lattice : boards[0]?.lattice;
    return (
      <Frame image={image} start={start} onRead={(framed) => readFramed(image, framed)}>
        {start ? <Button onClick={goTo(history ? "check" : "boards")}>{t.back}</Button> : another}
      </Frame>
    );
  }

  const showsPicture = busy !== undefined || (step !== "pick" && !waiting);
  return (
    <Dialog title={t.title} onClose={onClose} wide={showsPicture} holdsWork={showsPicture}>
      {problem && (
        <p class="note bad" role="alert">
          {t[problem]}
        </p>
      )}
      {content()}
    </Dialog>
  );
}
