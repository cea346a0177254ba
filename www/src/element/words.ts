// What only the element says.

import type { Goal } from "mayan-puzzle";
import { plural } from "../model/language";

const moves = (count: number): string => plural(count, "move");

const english = {
  undo: "Undo",
  restart: "Restart",
  made: (count: number) => moves(count),
  left: (count: number) => `${moves(count)} left`,
  won: (count: number) => `Cleared in ${moves(count)}!`,
  tooSoon: (limit: number) => `Empty too soon: this puzzle takes exactly ${moves(limit)}.`,
  solving: "Solving…",
  unsolvable: "This board has no solution.",
  unsolvableIn: {
    exact: (limit) => `There is no solution in exactly ${moves(limit)}.`,
    shortest: (limit) => `There is no solution within ${moves(limit)}.`,
  } as Record<Goal, (limit: number) => string>,
  unknown: "No solution was found in time. There may still be one.",
  unproven: "The search ran out of time, so this may not be the best solution.",
};

export type ElementWords = typeof english;

const chinese: ElementWords = {
  undo: "撤销",
  restart: "重来",
  made: (count) => `已走 ${count} 步`,
  left: (count) => `还剩 ${count} 步`,
  won: (count) => `${count} 步全部消除！`,
  tooSoon: (limit) => `提前清空了：这道题要求恰好 ${limit} 步。`,
  solving: "正在求解…",
  unsolvable: "这个棋盘无解。",
  unsolvableIn: {
    exact: (limit) => `不存在恰好 ${limit} 步的解。`,
    shortest: (limit) => `${limit} 步之内无解。`,
  },
  unknown: "限定时间内没有找到解，但不一定无解。",
  unproven: "搜索已超时，这不一定是最优解。",
};

export const ELEMENT_WORDS = { en: english, "zh-CN": chinese };
