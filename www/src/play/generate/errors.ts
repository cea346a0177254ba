// The generator's errors, in both languages.

import { defineErrors } from "../../ui/text/errors";
import { t } from "./strings";

function pick(texts: Readonly<Record<string, string>>, key: unknown): string {
  return texts[String(key)] ?? String(key);
}

const IMPOSSIBLE = {
  "no-room-for-run": "a run of three does not fit on the board",
  "no-move": "one column has no move without vertical swaps",
  "too-many-colours": "each colour needs at least three blocks",
};

const IMPOSSIBLE_IN_CHINESE = {
  "no-room-for-run": "棋盘放不下三连",
  "no-move": "只有一列又不能上下交换，无步可走",
  "too-many-colours": "每种颜色至少需要三个方块",
};

export function defineMakingErrors(): void {
  defineErrors(
    {
      "bad-recipe": (e) =>
        `“${pick(t.fields, e.field)}” must be ${e.min} to ${e.max}, not ${e.value}.`,
      "impossible-recipe": (e) => `No such puzzle exists: ${pick(IMPOSSIBLE, e.why)}.`,
      "none-found": () =>
        "No puzzle of this kind turned up. Try another length, size, or number of blocks or colours.",
      "making-too-slow": () => "No puzzle turned up within a minute. Try a shorter or smaller one.",
      "bad-date": () => "The link’s date is not a real day written as YYYY-MM-DD.",
    },
    {
      "bad-recipe": (e) =>
        `“${pick(t.fields, e.field)}”应在 ${e.min} 到 ${e.max} 之间，而不是 ${e.value}。`,
      "impossible-recipe": (e) => `不存在这样的题目：${pick(IMPOSSIBLE_IN_CHINESE, e.why)}。`,
      "none-found": () => "没有找到这样的题目。请换个步数、尺寸、方块数或颜色数。",
      "making-too-slow": () => "一分钟内没有找到题目。请试试步数更少或更小的棋盘。",
      "bad-date": () => "链接中的日期无效，应为 YYYY-MM-DD 格式的真实日期。",
    },
  );
}
