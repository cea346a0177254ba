import type { Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { Board } from "./Board";
import { t } from "./strings";

/** Each can be cleared only by the rule that it shows. */
const RULE_BOARDS = {
  slide: { columns: [[1], [1], [], [1]], limit: 1 },
  swap: { columns: [[], [1, 2, 1], [2, 1, 2], []], limit: 1 },
  fall: { columns: [[1, 1], [], [1], []], limit: 1 },
  cross: { columns: [[1, 2, 2], [2, 1, 1], [1], [1]], limit: 1 },
  cascade: { columns: [[2], [1, 1], [2, 1], [2]], limit: 1 },
  exact: { columns: [[1], [1, 1], [], []], limit: 2 },
} satisfies Record<string, Puzzle>;

export function Rules(): JSX.Element {
  const names = Object.keys(RULE_BOARDS) as (keyof typeof RULE_BOARDS)[];
  return (
    <div class="learn-rules">
      {names.map((name) => (
        <article key={name} class="card stack">
          <h4>{t.rules[name][0]}</h4>
          <p class="muted">{t.rules[name][1]}</p>
          <Board mode="play" crop={false} puzzle={{ ...RULE_BOARDS[name], rows: 3 }} />
        </article>
      ))}
    </div>
  );
}
