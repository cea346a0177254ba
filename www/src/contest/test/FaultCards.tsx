import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { icons } from "../../ui/icons";
import { Listing } from "../explain/Listing";
import { Remedy } from "../explain/Remedy";
import { Replays } from "../explain/Replays";
import { t as explain } from "../explain/strings";
import { AtLine } from "./AtLine";
import { t } from "./fault-strings";
import { badIndexText, faultTitle, outcomeText, patternText, symptomText } from "./fault-text";
import type { SeenBadIndex, SeenFault } from "./trial";

const MOST_LINES = 8;

interface CardProps {
  title: string;
  tags: string[];
  startsOpen: boolean;
  children: ComponentChildren;
}

/** A folded card builds none of its boards. */
function Card({ title, tags, startsOpen, children }: CardProps): JSX.Element {
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? startsOpen;
  return (
    <details
      class="card fault"
      open={open}
      onToggle={({ currentTarget }) => currentTarget.open !== open && setChosen(!open)}
    >
      <summary>
        <span>
          <strong>{title}</strong>
          <span class="hint">{tags.join(" · ")}</span>
        </span>
        <Icon path={icons.forward} />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

interface FaultProps {
  fault: SeenFault;
  first: boolean;
  /** Whether the inputs like the contest's have all been run. Until then, no fault is called rare. */
  scored: boolean;
}

export function FaultCard({ fault, first, scored }: FaultProps): JSX.Element {
  const { outcome, cause, crash, verdict, strayFile, errors, input } = fault;
  const title = faultTitle(fault);
  const [symptom, pattern] = [symptomText(fault), patternText(fault)];
  const isWrongAnswer = outcome === "wrong-answer";
  // That remedy only lists the usual reasons for a crash, and here the reason is known.
  const isGuess = cause === "always-crashes" && crash !== undefined;
  const cost = fault.costsPoints ? [t.costsPoints] : scored ? [t.rare] : [];
  return (
    <Card
      title={title}
      tags={[outcomeText(outcome), ...cost, t.failing(fault.failed)]}
      startsOpen={first}
    >
      {cause && !isGuess && <Remedy cause={cause} />}
      {pattern && pattern !== title && <p>{pattern}</p>}
      {(crash?.line || symptom !== title) && (
        <AtLine line={crash?.line}>{symptom === title ? t.crashesHere : symptom}</AtLine>
      )}
      {strayFile && <p>{t.strayFile(strayFile)}</p>}
      {fault.badIndices.slice(0, MOST_LINES).map((bad) => (
        <AtLine key={bad.line} line={bad.line}>
          {badIndexText(bad)}
        </AtLine>
      ))}
      {isWrongAnswer && !cause && !pattern && <p>{t.noCause}</p>}
      <div class="fault-texts">
        <Listing label={explain.input} text={input} />
        <Listing label={explain.output} text={fault.output} />
        <Listing label={explain.expected} text={fault.expected} />
      </div>
      {errors && <Listing label={t.errors} text={errors} />}
      <div class="row">
        <CopyButton text={input} label={explain.copyInput} />
      </div>
      {!fault.whiteSpace && (
        <Replays
          key={input}
          puzzle={fault.puzzle}
          theirs={isWrongAnswer ? fault.moves : undefined}
          verdict={verdict}
          right={fault.expectedMoves}
        />
      )}
    </Card>
  );
}

/** The lines that went out of an array's range, whatever came of it. */
export function BadIndexCard({
  list,
  first,
}: {
  list: SeenBadIndex[];
  first: boolean;
}): JSX.Element {
  const [smallest] = list.toSorted((a, b) => a.input.length - b.input.length);
  const lines = list.slice(0, MOST_LINES);
  const tags = [t.runtimeError, ...lines.map(({ line }) => t.line(line))];
  return (
    <Card title={t.badIndexTitle} tags={tags} startsOpen={first}>
      {lines.map((bad) => (
        <AtLine key={bad.line} line={bad.line}>
          {badIndexText(bad)}
        </AtLine>
      ))}
      <p>{t.badIndexAbout}</p>
      {smallest && (
        <Listing label={`${t.smallestInput} (${t.line(smallest.line)})`} text={smallest.input} />
      )}
    </Card>
  );
}
