import type { Move } from "mayan-puzzle";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { timelineOf } from "../../model/timeline";
import { Icon } from "../../ui/Button";
import { Thumbnail } from "../../ui/board/Thumbnail";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { Choice } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { RouteLink } from "../../ui/RouteLink";
import { t as ui } from "../../ui/strings";
import { ExamplesLink } from "../ExamplesLink";
import "./help.css";
import { keys } from "./keys";
import { t } from "./strings";

const PAGES = ["rules", "features", "keys"] as const;
type Page = (typeof PAGES)[number];

/** One for each of the basics. The pictures come from the simulator, so they cannot contradict it. */
const EXAMPLES: { columns: number[][]; move: Move }[] = [
  { columns: [[1], [2, 3, 4], [], [6]], move: { x: 1, y: 1, dir: "right" } },
  { columns: [[1, 4], [1], [2, 3], [1]], move: { x: 3, y: 0, dir: "left" } },
  { columns: [[1], [1, 2], [2, 2], [1]], move: { x: 3, y: 0, dir: "left" } },
];
const WITH_ARROW = { arrow: "next" } as const;

function Basics({ onClose }: DialogProps): JSX.Element {
  const timelines = useMemo(
    () => EXAMPLES.map(({ columns, move }) => timelineOf({ columns, rows: 3 }, [move])),
    [],
  );
  return (
    <>
      <p>{t.goal}</p>
      <div class="basics">
        {timelines.map((timeline, index) => (
          <figure key={index} class="basic">
            <div class="basic-pictures">
              <Thumbnail timeline={timeline} look={WITH_ARROW} />
              <Icon path={icons.forward} />
              <Thumbnail timeline={timeline} step={1} />
            </div>
            <figcaption>
              <h3>{t.basics[index]?.[0]}</h3>
              <p class="muted">{t.basics[index]?.[1]}</p>
            </figcaption>
          </figure>
        ))}
      </div>
      <p>{t.games}</p>
      <p class="hint">{t.numerals}</p>
      <RouteLink to={{ page: "learn" }} onFollow={onClose}>
        {t.lesson}
      </RouteLink>
    </>
  );
}

function Features(): JSX.Element {
  return (
    <>
      <div class="help-groups">
        {t.uses.map(({ title, points }) => (
          <section key={title}>
            <h3>{title}</h3>
            <ul>
              {points.map((point) => (
                <li key={point}>{point}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <ExamplesLink>{t.examples}</ExamplesLink>
      <p class="hint">{t.privacy}</p>
    </>
  );
}

function Keys(): JSX.Element {
  return (
    <>
      <div class="help-groups">
        {keys.groups.map(({ title, rows }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([pressed, does]) => (
                <div key={does}>
                  <dt>{pressed.map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}</dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p class="hint">{t.onMac}</p>
    </>
  );
}

export default function HelpDialog(props: { page: Page } & DialogProps): JSX.Element {
  const [page, setPage] = useState(props.page);
  const pages = PAGES.map((value) => ({ value, label: t[value] }));
  return (
    <Dialog wide title={ui.help} onClose={props.onClose}>
      <Choice<Page> bare label={t.page} options={pages} value={page} onChange={setPage} />
      {page === "rules" && <Basics onClose={props.onClose} />}
      {page === "features" && <Features />}
      {page === "keys" && <Keys />}
    </Dialog>
  );
}
