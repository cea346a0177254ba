import { defineStrings } from "../../ui/text/language";

export const t = defineStrings(
  {
    page: "Topic",
    rules: "Rules",
    keys: "Keys",
    goal: "Empty the board in as few moves as you can, or in the number that the puzzle sets.",
    basics: [
      [
        "Slide",
        "Move a block one column left or right. Into a gap, it falls; so do the blocks that were above it.",
      ],
      [
        "Swap and clear",
        "Two blocks swap places. Three or more of one colour in a row or a column clear.",
      ],
      ["Cascade", "What was above falls, and may clear in turn. It all counts as one move."],
    ] as [string, string][],
    uses: [
      [
        "Solve",
        "finds the answer to a screenshot, a text, a link or a board that you draw, and replays it. “Shortest” and “No solution” are always proven. Save keeps a board in My boards, where one file backs up everything.",
      ],
      [
        "Play",
        "has 100 levels, a daily puzzle and packs that you can make. A win without help earns a star, and any other a tick. Menu holds the coach's tools and Share.",
      ],
      [
        "Contest",
        "compiles and tests your C++ program on this device, and shows the board that breaks it. It also checks an output, and makes tests for a judge.",
      ],
    ] as [string, string][],
    lesson: "A lesson on the search",
    examples: "Put a board on your own web page",
    games:
      "Move the Box also lets blocks swap up and down. Panel de Pon's puzzles are played as settled positions, without its real-time tricks.",
    privacy: "Everything happens on this device. Nothing is sent anywhere.",
    onMac: "On a Mac, ⌘ stands for Ctrl.",
  },
  {
    page: "内容",
    rules: "规则",
    keys: "快捷键",
    goal: "用尽量少的步数，或按题目规定的步数，清空棋盘。",
    basics: [
      ["滑动", "把一个方块向左或向右移动一列。移入空位后它会下落，原来压在它上面的方块也会下落。"],
      ["交换与消除", "两个方块互换位置。同色方块横向或纵向连成三个及以上就会消除。"],
      ["连锁", "上方的方块落下后可能再次消除。整个过程只算一步。"],
    ],
    uses: [
      [
        "求解",
        "为截图、文本、链接或你画的棋盘找出答案并回放。“最短”和“无解”都经过证明。“保存”会把棋盘存入“我的棋盘”，在那里可以把全部内容备份成一个文件。",
      ],
      [
        "游玩",
        "有 100 个关卡、每日一题和可以自制的关卡包。独立通过得星星，借助教练得对勾。“菜单”里有教练工具和分享。",
      ],
      ["竞赛", "在本机编译并测试你的 C++ 程序，找出让它出错的棋盘；也可以检查输出、生成测试数据。"],
    ],
    lesson: "搜索算法教程",
    examples: "把棋盘放进你自己的网页",
    games: "Move the Box 还允许上下交换。Panel de Pon 的谜题按静止局面处理，不包含实时操作技巧。",
    privacy: "一切都在本机完成，不会上传任何内容。",
    onMac: "在 Mac 上请用 ⌘ 代替 Ctrl。",
  },
);
