import { defineStrings } from "../../ui/text/language";

export const t = defineStrings(
  {
    title: "New puzzle",
    difficulty: "Difficulty",
    game: "Game",
    options: "More options",
    any: "any",
    fields: {
      length: "Shortest length",
      colours: "Colours",
      blocks: "Blocks, about",
      width: "Columns",
      rows: "Rows",
      seed: "Seed",
    },
    byLength: "The shortest length takes the place of the difficulty.",
    unique: "Only one solution",
    verticalSwaps: "Vertical swaps",
    reset: "Reset options",
    make: "Make a puzzle",
  },
  {
    title: "新题目",
    difficulty: "难度",
    game: "游戏",
    options: "更多选项",
    any: "不限",
    fields: {
      length: "最短步数",
      colours: "颜色数",
      blocks: "方块数（大约）",
      width: "列数",
      rows: "行数",
      seed: "种子",
    },
    byLength: "指定最短步数后，不再按难度出题。",
    unique: "只有唯一解",
    verticalSwaps: "允许上下交换",
    reset: "重置选项",
    make: "出一道题",
  },
);
