import type { JSX } from "preact";
import { contradicts, LEVEL_MOVES } from "../model/picture";
import { doc, setEditing } from "../state/document";
import { isPictureHeld, setLevelMoves } from "../state/picture";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialog-registry";
import { icons } from "../ui/icons";
import { LevelMoves } from "../ui/LevelMoves";
import { defineStrings, plural } from "../ui/text/language";

const t = defineStrings(
  {
    disagrees: (moves: number) =>
      `The level gives ${plural(moves, "move")}, and this answer does not agree. The picture may be misread.`,
    unusual:
      "Levels nearly always clear in a few moves. If this is one, the picture may be misread.",
    check: "Check the reading",
    correct: "Correct the board",
  },
  {
    disagrees: (moves) => `本关给 ${moves} 步，和这个结果对不上，图片可能认错了。`,
    unusual: "关卡几乎都能在几步内消完。如果这是一个关卡，图片可能认错了。",
    check: "核对识别结果",
    correct: "修正棋盘",
  },
);

function warning(): string | undefined {
  const { picture, answer } = doc.value;
  if (!picture || !answer) return undefined;
  const { moves } = picture;
  if (moves !== undefined) return contradicts(answer, moves) ? t.disagrees(moves) : undefined;
  const fewest = answer.optimal ? answer.moves.length : (answer.lowerBound ?? 0);
  return answer.status === "unsolvable" || fewest > LEVEL_MOVES ? t.unusual : undefined;
}

/** For a board that was read from a picture: whether its answer suits the level, and the way back. */
export function PictureNote(): JSX.Element | null {
  const { picture } = doc.value;
  if (!picture) return null;
  const text = warning();
  const check = (): void => showDialog("picture", { resume: true });
  return (
    <>
      <p class={text ? "note warn" : "sr-only"} aria-live="polite">
        {text}
      </p>
      <LevelMoves value={picture.moves} onChange={setLevelMoves} />
      {isPictureHeld.value ? (
        <Button icon={icons.image} onClick={check}>
          {t.check}
        </Button>
      ) : (
        text && (
          <Button icon={icons.edit} onClick={() => setEditing(true)}>
            {t.correct}
          </Button>
        )
      )}
    </>
  );
}
