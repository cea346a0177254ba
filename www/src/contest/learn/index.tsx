// The lesson: the rules, a plain search, the ideas that make it fast, and the usual mistakes.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { pitfalls } from "#internal";
import { visit } from "../../state/navigation";
import { RouteLink } from "../../ui/RouteLink";
import { showTask } from "../task";
import "./learn.css";
import { Pitfalls } from "./Pitfalls";
import { Rules } from "./Rules";
import { Search } from "./Search";
import { t } from "./strings";

export default function Lesson(): JSX.Element {
  const { route } = visit.value;
  const topic = route.page === "learn" ? route.topic : undefined;
  const asked = topic && pitfalls().find(({ bug }) => bug === topic)?.bug;
  useLayoutEffect(() => scrollTo(0, 0), [topic]);
  return (
    <div class="learn stack">
      {/* A verdict links to one mistake, which then comes first. */}
      {asked && (
        <section class="stack">
          <h2>{t.yourPitfall}</h2>
          <Pitfalls key={asked} only={asked} />
        </section>
      )}
      <header class="stack">
        <h2>{t.title}</h2>
        <p>{t.intro}</p>
      </header>
      <section class="stack">
        <h3>{t.rulesTitle}</h3>
        <p>{t.rulesIntro}</p>
        <Rules />
      </section>
      <Search />
      <section class="stack">
        <h3>{t.pitfallsTitle}</h3>
        <p>{t.pitfallsIntro}</p>
        <Pitfalls />
      </section>
      <div class="row">
        <RouteLink
          class="button primary"
          to={{ page: "contest" }}
          onFollow={() => showTask("test")}
        >
          {t.toTests}
        </RouteLink>
      </div>
    </div>
  );
}
