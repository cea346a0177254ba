// Errors in the reader's language, by their code.

import type { Cell, ErrorInfo } from "mayan-puzzle";
import { placeName } from "./game";
import { defineStrings, language } from "./language";

type Texts = Record<string, ((error: ErrorInfo) => string) | undefined>;

const texts: Record<"en" | "zh-CN", Texts> = { en: {}, "zh-CN": {} };

/** Gives codes their words. A code without English ones keeps the error's own message. */
export function defineErrors(english: Texts, chinese: Texts): void {
  Object.assign(texts.en, english);
  Object.assign(texts["zh-CN"], chinese);
}

const t = defineStrings(
  {
    at: (line: number, column?: number) => `Line ${line}${column ? `, column ${column}` : ""}: `,
    others: (count: number) => ` and ${count} more`,
    comma: ", ",
    illegal: {
      "no-block": "there is no block there",
      "off-board": "the block would leave the board",
      "vertical-swap": "vertical swaps are not allowed",
      "nothing-above": "there is no block above to swap with",
      "equal-swap": "swapping two blocks of one colour is not allowed",
    } as Record<string, string>,
  },
  {
    at: (line, column) => `第 ${line} 行${column ? `第 ${column} 列` : ""}：`,
    others: (count) => ` 及另外 ${count} 处`,
    comma: "、",
    illegal: {
      "no-block": "那里没有方块",
      "off-board": "方块会移出棋盘",
      "vertical-swap": "不允许上下交换",
      "nothing-above": "上方没有可交换的方块",
      "equal-swap": "不允许交换同色方块",
    },
  },
);

const MOST_CELLS_NAMED = 4;

/** A place that the end of a line cannot split. */
const unbroken = (cell: Cell): string => placeName(cell).replace(" ", "\u00a0");

function cellList(cells: Cell[] = []): string {
  const rest = cells.length - MOST_CELLS_NAMED;
  const named = cells.slice(0, MOST_CELLS_NAMED).map(unbroken).join(t.comma);
  return rest > 0 ? named + t.others(rest) : named;
}

const nth = (error: ErrorInfo): number => (error.index ?? 0) + 1;
const source = ({ move }: ErrorInfo): string => (move ? unbroken(move) : "");
/** The rule that an illegal move breaks. */
export const why = (error: Pick<ErrorInfo, "why">): string => t.illegal[error.why ?? ""] ?? "";

defineErrors(
  {
    floating: (e) =>
      `${e.cells?.length === 1 ? "A block floats" : "Blocks float"} at ${cellList(e.cells)}.`,
    run: (e) => `Three or more are already in a line at ${cellList(e.cells)}.`,
    "illegal-move": (e) => `Move ${nth(e)}, from ${source(e)}, is illegal: ${why(e)}.`,
    "worker-failed": () => "The solver stopped unexpectedly. Your board is safe; try again.",
  },
  {
    floating: (e) => `有方块悬空：${cellList(e.cells)}。`,
    run: (e) => `已有方块连成一线：${cellList(e.cells)}。`,
    "illegal-move": (e) => `第 ${nth(e)} 步（${source(e)}）不合法：${why(e)}。`,
    "worker-failed": () => "求解器意外停止。棋盘不受影响，请重试。",
    "bad-width": (e) => `棋盘只能有 1 到 9 列，而不是 ${e.value} 列。`,
    "bad-rows": (e) => `棋盘只能有 1 到 12 行，而不是 ${e.value} 行。`,
    "bad-colour": (e) => `颜色只能是 1 到 10，不能是 ${e.value}。`,
    "bad-limit": (e) => `步数限制只能是 0 到 99，不能是 ${e.value}。`,
    "column-too-tall": (e) => `x = ${e.x} 这一列有 ${e.blocks} 个方块，但棋盘只有 ${e.rows} 行。`,
    "missing-limit": () => "竞赛规则需要给出步数。",
    "too-many-moves": (e) => `最多只能有 999 步，而这里有 ${e.value} 步。`,
    "bad-value": (e) => `${e.field ?? "这里"} 的值不正确${e.found ? `：${e.found}` : ""}。`,
    "unknown-key": (e) => `无法识别的键：${e.key ?? e.field}。`,
    "damaged-link": () => "链接已损坏：可能被截断或输错了。",
    "newer-link": () => "这个链接来自更新版本的 Mayan。",
    "load-failed": () => "求解器加载失败，请检查网络后刷新。",
  },
);

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** Whatever was thrown, as a sentence that says where the fault is. */
export function errorText(error: unknown): string {
  const info: ErrorInfo = Object(error);
  const words = Object.hasOwn(texts[language.value], info.code)
    ? texts[language.value][info.code]?.(info)
    : undefined;
  if (!words) return sentence(String(info.message ?? error));
  return (info.line ? t.at(info.line, info.column) : "") + words;
}

/** The code of whatever was thrown, if it has one. */
export function errorCode(error: unknown): string | undefined {
  return Object(error).code;
}
