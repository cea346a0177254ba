import { defineStrings, plural } from "../../ui/text/language";

export const t = defineStrings(
  {
    title: "Check an answer",
    source: "Which input",
    own: "My input",
    traps: "Trap inputs",
    ownIntro:
      "Paste an input and what your program printed for it. No failing input? Try the traps.",
    trapsIntro: "Each input catches a usual mistake. Copy it, run your program, paste the output.",
    score: (passed: number, failed: number, all: number) =>
      passed === all
        ? `All ${all} passed. For hundreds more, run “mayan stress” on your program.`
        : `${passed} passed, ${failed} failed, ${all - passed - failed} to go.`,
    outcomes: { passed: ", passed", failed: ", failed", open: "" },
    nextTrap: "Next trap",
    input: "Input",
    output: "Your output",
    outputHint: "x y g\n…\nor -1",
    copyInput: "Copy input",
    check: "Check",
    stop: "Stop checking",
    cannotCheck: (why: string) => `This input cannot be checked. ${why}`,
    solving: "Looking for the right answer…",
    diagnosing: "Trying the usual wrong rules…",
    accepted: "Accepted.",
    rejected: "Wrong answer.",
    verdicts: {
      accepted: "This is the one right output.",
      undecided:
        "No fault was found, but the search stopped before it could prove the output right.",
      "no-output": "The output is blank. When there is no answer, print -1.",
      "missed-answer": "You printed -1, but there is an answer.",
      unreadable: (line: number, text: string) =>
        `Line ${line} is neither a move “x y g” nor a lone -1: “${text}”.`,
      illegal: (move: number, line: string, why: string) =>
        `Move ${move} (${line}) is illegal: ${why}.`,
      emptyEarly: (after: number, due: number) =>
        `The board is empty early, after move ${after} of ${due}. An empty board has no move.`,
      tooFew: (found: number, limit: number) =>
        `You printed ${plural(found, "move")}, but the input asks for exactly ${limit}.`,
      tooMany: (found: number, limit: number) =>
        `You printed ${plural(found, "move")}, but the input allows only ${limit}.`,
      blocksLeft: (count: number) =>
        `${plural(count, "block is", "blocks are")} left after the last move.`,
      notShortest: (found: number, shorter: number) =>
        `Your ${found} moves clear the board, but ${shorter} will do.`,
      notFirst: (move: number) =>
        `Your moves clear the board, but another list comes first in move order (by x, then y, then 1 before -1). The two differ at move ${move}.`,
    },
    cause: (mistakes: string) => `This is what you get if you ${mistakes}.`,
    and: " and ",
    otherCauses: (count: number) =>
      `${plural(count, "other mistake gives", "other mistakes give")} the same output`,
    otherCause: (mistakes: string) => `if you ${mistakes}`,
    noCause:
      "None of the usual mistakes gives this output. Step through the moves beside your program’s own board.",
    stoppedEarly: "Not all of the usual mistakes could be tried on this board.",
    replayOf: "Whose moves to replay",
    theirs: "Your moves",
    right: "Correct moves",
    bestSoFar: "Best so far",
    noMoves: "no moves",
    faultFlag: "wrong",
    position: "Position being checked",
    openOnPage: "Open on the main page",
  },
  {
    title: "检查答案",
    source: "用哪份输入",
    own: "我的输入",
    traps: "易错数据",
    ownIntro: "粘贴一份输入，以及你的程序对它的输出。没有出错的数据？试试“易错数据”。",
    trapsIntro: "每份数据针对一类常见错误。复制输入，运行你的程序，再把输出粘贴回来。",
    score: (passed, failed, all) =>
      passed === all
        ? `${all} 份全部通过。想再测几百份，可以用“mayan stress”对拍。`
        : `通过 ${passed} 份，未通过 ${failed} 份，还剩 ${all - passed - failed} 份。`,
    outcomes: { passed: "，已通过", failed: "，未通过", open: "" },
    nextTrap: "下一份",
    input: "输入",
    output: "你的输出",
    outputHint: "x y g\n…\n或 -1",
    copyInput: "复制输入",
    check: "检查",
    stop: "停止检查",
    cannotCheck: (why) => `无法检查这份输入。${why}`,
    solving: "正在求正确答案…",
    diagnosing: "正在逐一尝试常见的错误写法…",
    accepted: "答案正确。",
    rejected: "答案错误。",
    verdicts: {
      accepted: "与唯一的正确输出一致。",
      undecided: "没有发现错误，但搜索在证明它正确之前就停止了。",
      "no-output": "输出为空。无解时应输出 -1。",
      "missed-answer": "你输出了 -1，但这份输入有解。",
      unreadable: (line, text) => `第 ${line} 行既不是一步“x y g”，也不是单独的 -1：“${text}”。`,
      illegal: (move, line, why) => `第 ${move} 步（${line}）不合法：${why}。`,
      emptyEarly: (after, due) =>
        `棋盘提前清空：共 ${due} 步，第 ${after} 步后就空了。空棋盘上无法再移动。`,
      tooFew: (found, limit) => `你输出了 ${found} 步，但要求恰好 ${limit} 步。`,
      tooMany: (found, limit) => `你输出了 ${found} 步，但只允许 ${limit} 步。`,
      blocksLeft: (count) => `最后一步之后还剩 ${count} 个方块。`,
      notShortest: (found, shorter) => `你的 ${found} 步能清空棋盘，但 ${shorter} 步就够了。`,
      notFirst: (move) =>
        `你的走法能清空棋盘，但字典序不是最小的（先比 x，再比 y，1 优先于 -1）。从第 ${move} 步起不同。`,
    },
    cause: (mistakes) => `如果程序${mistakes}，就会得到这个输出。`,
    and: "，并且",
    otherCauses: (count) => `另有 ${count} 种错误也会得到同样的输出`,
    otherCause: (mistakes) => mistakes,
    noCause: "常见错误都不会得到这个输出。可以逐步回放，与你的程序里的棋盘对照。",
    stoppedEarly: "在这个棋盘上没能试完所有常见错误。",
    replayOf: "回放谁的走法",
    theirs: "你的走法",
    right: "正确走法",
    bestSoFar: "目前最好",
    noMoves: "没有走法",
    faultFlag: "有误",
    position: "正在检查的局面",
    openOnPage: "在主界面打开",
  },
);
