// The readers' errors in Chinese. Whatever reads text imports this; links need none of it.

import { defineErrors } from "./errors";

defineErrors(
  {},
  {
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
  },
);
