import type { JSX } from "preact";
import { Choice } from "./fields";
import "./level-moves.css";
import { defineStrings } from "./text/language";

const COUNTS = [1, 2, 3, 4, 5, 6];

const t = defineStrings({ label: "Moves the level gives" }, { label: "本关给的步数" });

interface Props {
  value: number | undefined;
  onChange(moves: number | undefined): void;
}

/** Asks for a level's own number of moves, which a game shows beside its board. */
export function LevelMoves({ value, onChange }: Props): JSX.Element {
  const options = [undefined, ...COUNTS].map((value) => ({ value, label: String(value ?? "?") }));
  return (
    <div class="level-moves">
      <Choice label={t.label} options={options} value={value} onChange={onChange} />
    </div>
  );
}
