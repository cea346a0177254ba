// The two parts of the lesson that share a board and a set of ideas.

import type { Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ideas } from "#internal";
import { puzzleOf } from "../../model/draft";
import { isWorthKeeping, SAMPLE } from "../../model/work";
import { draft, puzzle as openPuzzle } from "../../state/document";
import { Button } from "../../ui/Button";
import { Choice, Switch } from "../../ui/fields";
import { RouteLink } from "../../ui/RouteLink";
import { Board } from "./Board";
import { Chart } from "./Chart";
import { SOUND_IDEAS } from "./counting";
import { t } from "./strings";
import { Watch } from "./Watch";

const NO_IDEAS: Ideas = {
  leftSwaps: false,
  tooFew: false,
  failures: false,
  columns: false,
  equalSwaps: false,
};

function examples(): Record<"sample" | "harder" | "tempting", Puzzle | undefined> {
  return {
    sample: puzzleOf(SAMPLE),
    // Every sound idea saves work on it.
    harder: {
      columns: [
        [2, 2],
        [2, 3, 4],
        [3, 2, 1, 3, 4],
        [1, 2, 1, 1, 2],
        [4, 1],
      ],
      limit: 4,
    },
    // Its only answer spends a move on an equal swap.
    tempting: { columns: [[1], [1, 1], [], [], []], limit: 2 },
  };
}

type Source = keyof ReturnType<typeof examples> | "own";

export function Search(): JSX.Element {
  const [boards] = useState(examples);
  const [source, setSource] = useState<Source>("sample");
  const [ideas, setIdeas] = useState(NO_IDEAS);
  const own = isWorthKeeping(draft.value) ? openPuzzle.value : undefined;
  const puzzle = source === "own" ? own : boards[source];
  const sources = Object.keys(t.sources) as Source[];

  const switchOf = (idea: keyof Ideas, label: string): JSX.Element => (
    <>
      <Switch
        label={label}
        checked={ideas[idea]}
        onChange={(on) => setIdeas({ ...ideas, [idea]: on })}
      />
      <p class="hint">{t.ideas[idea][1]}</p>
    </>
  );

  function tempt(): void {
    setSource("tempting");
    setIdeas({ ...ideas, equalSwaps: true });
  }

  return (
    <>
      <section class="stack">
        <h3>{t.watchTitle}</h3>
        <p>{t.watchIntro}</p>
        <Choice<Source>
          bare
          label={t.source}
          options={sources.map((value) => ({ value, label: t.sources[value] }))}
          value={source}
          onChange={setSource}
        />
        {puzzle ? (
          <Watch puzzle={puzzle} ideas={ideas} />
        ) : (
          <p class="note">
            {t.noOwnBoard} <RouteLink to={{ page: "solve" }}>{t.toSolve}</RouteLink>
          </p>
        )}
      </section>
      <section class="stack">
        <h3>{t.ideasTitle}</h3>
        <p>{t.ideasIntro}</p>
        <div class="learn-ideas">
          <div class="stack">
            {SOUND_IDEAS.map((idea, index) => (
              <div key={idea}>{switchOf(idea, `${index + 1}. ${t.ideas[idea][0]}`)}</div>
            ))}
            <div class="note warn stack">
              <div>{switchOf("equalSwaps", t.ideas.equalSwaps[0])}</div>
              <Button class="small" onClick={tempt}>
                {t.tempt}
              </Button>
              {/* The search's own board is a screen or more away. */}
              {source === "tempting" && ideas.equalSwaps && (
                <figure class="learn-tempting">
                  <Board mode="still" puzzle={puzzle} />
                  <figcaption>{t.tempted}</figcaption>
                </figure>
              )}
            </div>
          </div>
          {puzzle && (
            <div class="stack">
              <Chart puzzle={puzzle} ideas={ideas} />
              <p class="hint">{t.solverNote}</p>
            </div>
          )}
        </div>
      </section>
    </>
  );
}
