import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pitfalls } from "#internal";
import { RouteLink } from "../../ui/RouteLink";
import { causeText } from "./causes";
import { t } from "./strings";

/** How to mend a known cause, with a link to its pitfall if the lesson has one. */
export function Remedy({ cause }: { cause: string }): JSX.Element {
  const isTaught = useMemo(() => pitfalls().some(({ bug }) => bug === cause), [cause]);
  return (
    <p>
      {causeText(cause).remedy}{" "}
      {isTaught && <RouteLink to={{ page: "learn", topic: cause }}>{t.pitfall}</RouteLink>}
    </p>
  );
}
