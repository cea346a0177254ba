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
    numerals:
      "The marks under a board number its columns from 0, as the Maya did: a shell is 0, a dot 1 and a bar 5.",
    lesson: "A lesson: from the rules to a fast search",
    features: "Features",
    uses: [
      {
        title: "Solve",
        points: [
          "Paste, drop or open a screenshot, a text or a link, or draw a board under Edit.",
          "Solve finds the answer and replays it. “Shortest” and “No solution” are always proven.",
          "Rules and size sets the goal, the move limit and the kinds of swap.",
        ],
      },
      {
        title: "Play",
        points: [
          "The map leads to 100 levels, a daily puzzle, new puzzles, and packs that you open or make.",
          "A win without help earns a star, and any other a tick.",
          "Hint gives one move away, a little at a time. Menu finds where you went wrong, marks every move, and opens the game in Solve.",
        ],
      },
      {
        title: "Contest",
        points: [
          "It compiles and tests your C++ program, and shows the board that breaks it.",
          "It also checks an output, and makes tests for a judge.",
        ],
      },
      {
        title: "Keeping and sharing",
        points: [
          "Save keeps a board in My boards, where one file backs up your boards, progress, packs and program.",
          "Share gives a link or a picture and, under More, a challenge, a QR code, a GIF, text or HTML.",
        ],
      },
    ],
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
    numerals: "棋盘下方的记号是玛雅数字，从 0 起给各列编号：贝壳是 0，圆点是 1，横杠是 5。",
    lesson: "教程：从规则到高效搜索",
    features: "功能",
    uses: [
      {
        title: "求解",
        points: [
          "粘贴、拖入或打开截图、文本或链接，也可以在“编辑”中画棋盘。",
          "“求解”会找出答案并回放。“最短”和“无解”都经过证明。",
          "在“规则与尺寸”中设定目标、步数限制和允许的交换。",
        ],
      },
      {
        title: "游玩",
        points: [
          "地图上有 100 个关卡、每日一题、新题目，还可以打开或制作关卡包。",
          "独立通过得星星，借助教练得对勾。",
          "“提示”会逐步透露下一步。在“菜单”里可以找出错步、分析每种走法，或把对局带到“求解”。",
        ],
      },
      {
        title: "竞赛",
        points: [
          "编译并测试你的 C++ 程序，找出让它出错的棋盘。",
          "也可以检查输出，或为评测系统生成测试数据。",
        ],
      },
      {
        title: "保存与分享",
        points: [
          "“保存”会把棋盘存入“我的棋盘”，在那里可以把棋盘、进度、关卡包和程序备份成一个文件。",
          "“分享”提供链接和图片；“更多”里还有挑战链接、二维码、动图、文本和网页代码。",
        ],
      },
    ],
    examples: "把棋盘放进你自己的网页",
    games: "Move the Box 还允许上下交换。Panel de Pon 的谜题按静止局面处理，不包含实时操作技巧。",
    privacy: "一切都在本机完成，不会上传任何内容。",
    onMac: "在 Mac 上请用 ⌘ 代替 Ctrl。",
  },
);
