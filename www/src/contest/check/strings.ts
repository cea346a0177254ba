import { defineStrings, plural } from "../../ui/text/language";

export const t = defineStrings(
  {
    source: "Which input",
    own: "My input",
    board: "Open board",
    traps: "Trap inputs",
    ownIntro: "Paste or drop an input, and what your program printed for it.",
    boardIntro: "This is the board that is open in Solve.",
    invalidBoard:
      "The board that is open in Solve is invalid, so no output can be checked against it.",
    mendBoard: "Mend the board",
    trapsIntro: "Each input catches a usual mistake. Copy it, run your program, paste the output.",
    score: (passed: number, failed: number, all: number) =>
      passed === all
        ? `These ${all} pass, but so do many faulty programs. “Test a program” and “Get tests” have far more.`
        : `${passed} passed, ${failed} failed, ${all - passed - failed} to go.`,
    outcomes: { passed: ", passed", failed: ", failed", open: "" },
    nextTrap: "Next trap",
    showRight: "Show the right output",
    inputHint: "n\nfive columns,\neach ending in 0",
    outputHint: "x y g\n…\nor -1",
    goalExact: (limit: number) => `Goal: exactly ${plural(limit, "move")}.`,
    goalFewest: (limit: number | undefined) =>
      `Goal: the fewest moves${limit === undefined ? "" : `, at most ${limit}`}.`,
    useExact: (limit: number) => `Judge by exactly ${limit}`,
    useFewest: "Judge by fewest",
    noEqualSwaps: "Equal colours may not swap.",
    verticalSwaps: "Blocks may swap up and down.",
    check: "Check",
    stop: "Stop checking",
    noInput: "Now give the input that this output is for.",
    cannotCheck: (why: string) => `This input cannot be checked. ${why}`,
    solving: "Looking for the right answer…",
    diagnosing: "Trying the usual wrong rules…",
    cause: (count: number): string =>
      count === 1 ? "This mistake gives the same output:" : "Together, these give the same output:",
    otherCauses: (count: number) =>
      `${plural(count, "other mistake does", "other mistakes do")} too`,
    noCause:
      "None of the usual mistakes gives this output. Step through the moves beside your program’s own board.",
    stoppedEarly: "Not all of the usual mistakes could be tried on this board.",
  },
  {
    source: "用哪份输入",
    own: "我的输入",
    board: "当前棋盘",
    traps: "易错数据",
    ownIntro: "粘贴或拖入一份输入，以及你的程序对它的输出。",
    boardIntro: "这是“求解”中当前打开的棋盘。",
    invalidBoard: "“求解”中当前的棋盘不合法，无法用它检查输出。",
    mendBoard: "去修改棋盘",
    trapsIntro: "每份数据针对一类常见错误。复制输入，运行你的程序，再把输出粘贴回来。",
    score: (passed, failed, all) =>
      passed === all
        ? `这 ${all} 份都通过了，但许多有错的程序也能通过。“测试程序”和“下载数据”里的数据多得多。`
        : `通过 ${passed} 份，未通过 ${failed} 份，还剩 ${all - passed - failed} 份。`,
    outcomes: { passed: "，已通过", failed: "，未通过", open: "" },
    nextTrap: "下一份",
    showRight: "查看正确输出",
    inputHint: "n\n五列方块，\n每列以 0 结尾",
    outputHint: "x y g\n…\n或 -1",
    goalExact: (limit) => `目标：恰好 ${limit} 步。`,
    goalFewest: (limit) => `目标：步数最少${limit === undefined ? "" : `，至多 ${limit} 步`}。`,
    useExact: (limit) => `改按恰好 ${limit} 步`,
    useFewest: "改按步数最少",
    noEqualSwaps: "同色方块不能交换。",
    verticalSwaps: "方块可以上下交换。",
    check: "检查",
    stop: "停止检查",
    noInput: "请再填入这份输出对应的输入。",
    cannotCheck: (why) => `无法检查这份输入。${why}`,
    solving: "正在求正确答案…",
    diagnosing: "正在逐一尝试常见的错误写法…",
    cause: (count) =>
      count === 1 ? "下面的错误会得到同样的输出：" : "下面几个错误合起来会得到同样的输出：",
    otherCauses: (count) => `另有 ${count} 种错误也会如此`,
    noCause: "常见错误都不会得到这个输出。可以逐步回放，与你的程序里的棋盘对照。",
    stoppedEarly: "在这个棋盘上没能试完所有常见错误。",
  },
);
