import { defineStrings } from "../../ui/text/language";

interface TrapText {
  title: string;
  about: string;
}

const t = defineStrings<Record<string, TrapText>>(
  {
    "equal-swap": {
      title: "Equal colours",
      about: "The first answer spends moves on swaps that change nothing.",
    },
    "early-clear": {
      title: "Clearing early",
      about: "The board clears in fewer than n moves, but does it in exactly n?",
    },
    "move-order": {
      title: "Move order",
      about: "Several lists clear the board, and only the first is right.",
    },
    "left-move": {
      title: "A move to the left",
      about: "A block has to slide left into an empty cell.",
    },
    "full-column": {
      title: "A full column",
      about: "One line holds seven blocks and its 0.",
    },
    "colour-ten": {
      title: "Ten colours",
      about: "The tenth colour has two digits.",
    },
    cross: {
      title: "A cross",
      about: "A row and a column share a block, and nothing else that touches them clears.",
    },
    "long-run": {
      title: "Four in a row",
      about: "A run can be longer than three.",
    },
    cascade: {
      title: "A cascade",
      about: "One run clears, and the fall makes another.",
    },
    falling: {
      title: "Falling blocks",
      about: "Three line up for a moment on the way down.",
    },
    "same-position": {
      title: "The same position twice",
      about: "The search meets one position with different numbers of moves left.",
    },
    "top-run": {
      title: "A run at the top",
      about: "Three line up in the highest cells of a full column.",
    },
    "high-cascade": {
      title: "A cascade higher up",
      about: "The fall makes a run away from the cells that cleared.",
    },
    undo: {
      title: "After a dead end",
      about: "One move empties the board too soon, and a later one leads to the answer.",
    },
    "later-position": {
      title: "The same position, later",
      about: "A position that fails early in the search succeeds with fewer moves left.",
    },
  },
  {
    "equal-swap": {
      title: "同色交换",
      about: "字典序最小的解要用不改变棋盘的交换来凑步数。",
    },
    "early-clear": {
      title: "提前清空",
      about: "不到 n 步就能清空，但恰好 n 步行不行？",
    },
    "move-order": {
      title: "字典序",
      about: "能清空棋盘的走法有好几种，只有字典序最小的才对。",
    },
    "left-move": {
      title: "向左移动",
      about: "必须把一个方块向左移到空格里。",
    },
    "full-column": {
      title: "满列",
      about: "有一行是 7 个方块，再加结尾的 0。",
    },
    "colour-ten": {
      title: "十种颜色",
      about: "第 10 种颜色是两位数。",
    },
    cross: {
      title: "十字消除",
      about: "一行和一列共用一个方块；仅仅挨着的同色方块不会消除。",
    },
    "long-run": {
      title: "四个连成一排",
      about: "连续的同色方块可以多于三个。",
    },
    cascade: {
      title: "连锁消除",
      about: "一组消除后，方块下落又连成一组。",
    },
    falling: {
      title: "下落途中",
      about: "下落途中会有三个同色方块短暂连成一排。",
    },
    "same-position": {
      title: "重复局面",
      about: "搜索会在剩余步数不同时遇到同一个局面。",
    },
    "top-run": {
      title: "最顶上的竖排",
      about: "满列最上面的三格连成一排。",
    },
    "high-cascade": {
      title: "高处的连锁",
      about: "下落后连成的一排不在刚消除的位置上。",
    },
    undo: {
      title: "死路之后",
      about: "有一种走法会提前清空棋盘，排在它后面的走法才通向答案。",
    },
    "later-position": {
      title: "更深处的同一局面",
      about: "同一个局面在浅层无解，剩余步数更少时却有解。",
    },
  },
);

export function trapText(name: string): TrapText {
  return t[name] ?? { title: name, about: "" };
}
