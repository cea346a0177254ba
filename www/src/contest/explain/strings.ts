import { defineStrings, plural } from "../../ui/text/language";

export const t = defineStrings(
  {
    accepted: "Accepted",
    wrongAnswer: "Wrong answer",
    input: "Input",
    output: "Your output",
    expected: "Right output",
    nothing: "nothing",
    copyInput: "Copy input",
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
    whiteSpace: (fault: string) => `Judges reject this output’s white space: ${fault}.`,
    pitfall: "See this pitfall in the lesson",
    theirs: "Your moves",
    right: "Right moves",
    bestSoFar: "Best so far",
    noMoves: "no moves",
    partsAt: (move: number) => `They part at move ${move}`,
    afterMove: (move: number) => (move === 0 ? "At the start" : `After move ${move}`),
    previous: "Previous move",
    next: "Next move",
    openInSolve: "Open in Solve",
  },
  {
    accepted: "答案正确",
    wrongAnswer: "答案错误",
    input: "输入",
    output: "你的输出",
    expected: "正确输出",
    nothing: "（空）",
    copyInput: "复制输入",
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
    whiteSpace: (fault) => `评测机不接受这份输出的空白字符：${fault}。`,
    pitfall: "在讲解中查看这个易错点",
    theirs: "你的走法",
    right: "正确走法",
    bestSoFar: "目前最好",
    noMoves: "没有走法",
    partsAt: (move) => `从第 ${move} 步起不同`,
    afterMove: (move) => (move === 0 ? "初始局面" : `第 ${move} 步之后`),
    previous: "上一步",
    next: "下一步",
    openInSolve: "在“求解”中打开",
  },
);
