// The package's errors as sentences in either language, by their code.

import type { Cell, ErrorInfo } from "mayan-puzzle";
import type { Language } from "./language";

export type ErrorTexts = Record<string, ((error: ErrorInfo) => string) | undefined>;

const EN = {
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
};

const ZH: typeof EN = {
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
};

const PHRASES = { en: EN, "zh-CN": ZH };
const MOST_CELLS_NAMED = 4;

/** A place that the end of a line cannot split. */
const unbroken = ({ x, y }: Cell): string => `(${x},\u00a0${y})`;

function cellList({ cells = [] }: ErrorInfo, { comma, others }: typeof EN): string {
  const rest = cells.length - MOST_CELLS_NAMED;
  const named = cells.slice(0, MOST_CELLS_NAMED).map(unbroken).join(comma);
  return rest > 0 ? named + others(rest) : named;
}

const nth = (error: ErrorInfo): number => (error.index ?? 0) + 1;
const source = ({ move }: ErrorInfo): string => (move ? unbroken(move) : "");

/** The rule that an illegal move breaks. */
export function illegalText(why: string | undefined, language: Language): string {
  return PHRASES[language].illegal[why ?? ""] ?? "";
}

/** A code that is not here keeps the error's own message. */
const ENGLISH: ErrorTexts = {
  floating: (e) =>
    `${e.cells?.length === 1 ? "A block floats" : "Blocks float"} at ${cellList(e, EN)}.`,
  run: (e) => `Three or more are already in a line at ${cellList(e, EN)}.`,
  "illegal-move": (e) =>
    `Move ${nth(e)}, from ${source(e)}, is illegal: ${illegalText(e.why, "en")}.`,
  "worker-failed": () => "The solver stopped unexpectedly. Your board is safe; try again.",
  "wrong-size": (e) =>
    `Contest text cannot hold a board of ${e.width} columns with blocks ${e.height} high.`,
};

const CHINESE: ErrorTexts = {
  floating: (e) => `有方块悬空：${cellList(e, ZH)}。`,
  run: (e) => `已有方块连成一线：${cellList(e, ZH)}。`,
  "illegal-move": (e) => `第 ${nth(e)} 步（${source(e)}）不合法：${illegalText(e.why, "zh-CN")}。`,
  "worker-failed": () => "求解器意外停止。棋盘不受影响，请重试。",
  "bad-width": (e) => `棋盘只能有 1 到 9 列，而不是 ${e.value} 列。`,
  "bad-rows": (e) => `棋盘只能有 1 到 12 行，而不是 ${e.value} 行。`,
  "bad-colour": (e) => `颜色只能是 1 到 10，不能是 ${e.value}。`,
  "bad-limit": (e) => `步数限制只能是 0 到 99，不能是 ${e.value}。`,
  "column-too-tall": (e) => `x = ${e.x} 这一列有 ${e.blocks} 个方块，但棋盘只有 ${e.rows} 行。`,
  "missing-limit": () => "竞赛规则需要给出步数。",
  "too-many-moves": (e) => `最多只能有 999 步，而这里有 ${e.value} 步。`,
  "bad-value": (e) => `${e.field ?? "这里"} 的值不正确${e.found ? `：${e.found}` : ""}。`,
  "bad-option": (e) => `${e.field} 的值不正确：${e.found}（应为 ${e.expected}）。`,
  "unknown-key": (e) => `无法识别的键：${e.key ?? e.field}。`,
  "damaged-link": () => "链接已损坏：可能被截断或输错了。",
  "newer-link": () => "这个链接来自更新版本的 Mayan。",
  "load-failed": () => "求解器加载失败，请检查网络后刷新。",
  "too-large": () => "文本超过了 1 MiB 的上限。",
  empty: () => "文本是空的。",
  "no-board": () => "文本中没有棋盘。",
  "no-answer-only": () => "-1 是程序的输出，而不是谜题或一串移动。",
  "newer-pack": () => "这个关卡包来自更新版本的 Mayan。",
  "not-text": () => "这不是文本文件。",
  "moves-only": () => "这是一串移动，而不是谜题（如果是网格，请选择“网格”格式）。",
  "several-puzzles": (e) => `这里有 ${e.count} 道谜题，而不是一道。`,
  "is-pack": () => "这是一个关卡包，而不是一道谜题。",
  "not-a-pack": () => "这不是关卡包。",
  "bad-json": () => "JSON 格式有误。",
  "too-deep": () => "列表和对象的嵌套超过了 32 层的上限。",
  "missing-key": (e) => `缺少键“${e.key}”。`,
  "duplicate-key": (e) => `键“${e.key}”出现了两次。`,
  "bad-step": (e) => `回放位置是 ${e.value}，但总共只有 ${e.count} 步。`,
  "not-a-number": (e) => `这里应是非负整数，而不是“${e.found}”。`,
  "no-limit-line": () => "竞赛输入的第一行应当只有步数。",
  "too-few-columns": (e) => `应有 ${e.width} 列，但文本在 ${e.count} 列之后就结束了。`,
  "missing-zero": (e) => `x = ${e.x} 这一列没有以 0 结尾（如果是网格，请选择“网格”格式）。`,
  "left-over": (e) =>
    `x = ${e.x} 这一列之后多出了“${e.found}”（如果是网格或其他游戏，请选择相应的格式或游戏）。`,
  "bad-cell": (e) => `“${e.found}”既不是颜色，也不是空格子。`,
  "mixed-cells": (e) => `网格混用了字母和数字，无法确定“${e.found}”的颜色。`,
  "too-many-colours": (e) => `“${e.found}”是第 11 种颜色，而最多只能有 10 种。`,
  "too-wide": (e) => `这一行有 ${e.count} 格，但棋盘最多只有 ${e.width} 列。`,
  "too-tall": (e) => `方块堆了 ${e.count} 行，但棋盘最多只有 ${e.rows} 行。`,
  "limit-or-block": (e) =>
    `${e.value} 既可能是步数，也可能是方块：请写成“${e.value} moves”，或用 0 表示空格子。`,
  "grid-or-stack": () => "较短的顶行在网格中靠左，在 Stack 中靠右：请选择其中一种格式。",
  "bad-move": (e) => `每步应写成“x y g”，g 为 1、-1、up 或 down，而不是“${e.found}”。`,
  "puzzle-type": (e) => `只支持“moves”类型的谜题，不支持“${e.found}”。`,
  "garbage-block": () => "含有垃圾块，本规则中没有这种方块。",
  "grey-block": () => "含有永远不能消除的灰色方块（9）。",
  "too-many-puzzles": () => "一个文件最多包含 5000 道谜题。",
  "not-a-stack": () => "Stack 只能有 6 列，颜色为 1 到 8。",
  "wrong-size": (e) => `竞赛格式无法表示 ${e.width} 列、${e.height} 格高的棋盘。`,
};

const TEXTS = { en: ENGLISH, "zh-CN": CHINESE };

/** Gives words to codes that only one feature meets. */
export function defineErrors(english: ErrorTexts, chinese: ErrorTexts): void {
  Object.assign(ENGLISH, english);
  Object.assign(CHINESE, chinese);
}

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** Whatever was thrown, as a sentence that says where the fault is. */
export function errorText(error: unknown, language: Language): string {
  const info: ErrorInfo = Object(error);
  const words = Object.hasOwn(TEXTS[language], info.code)
    ? TEXTS[language][info.code]?.(info)
    : undefined;
  if (!words) return sentence(String(info.message ?? error));
  return (info.line ? PHRASES[language].at(info.line, info.column) : "") + words;
}
