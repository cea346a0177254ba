import { defineStrings, plural } from "../../ui/text/language";

export const t = defineStrings(
  {
    hint: "Hint",
    hintSteps: { block: "Which way?", way: "Play it" },
    hintStep: (step: string) => `Hint: ${step.toLowerCase()}`,
    hinted: "hinted",
    mistaken: "the losing move starts here",
    thinking: "Thinking…",
    stop: "Stop",
    moveThis: (block: string) => `Move the ${block} that is lit.`,
    moveThus: (block: string, dir: string) => `Move the ${block} ${dir}.`,
    lost: "The board cannot be cleared from here.",
    unsure: "The coach could not work this position out in time. It may still be winnable.",
    review: "Where did I go wrong?",
    onTrack: "Nowhere so far: the board can still be cleared from here.",
    hopeless: (limit: number | undefined): string =>
      limit === undefined
        ? "This board cannot be cleared at all."
        : `This board cannot be cleared in ${plural(limit, "move")}, however it is played.`,
    wentBack: (number: number) =>
      `Move ${number}, marked in red, lost it. From here you can still win.`,
    wentBackUnsure: "This is the last position known to be winnable; a later one may be too.",

    legend: "A number is the moves still needed.",
    hide: "Hide",
    tally: (wins: number, losses: number, unknown: number): string => {
      const known = `${wins} winning, ${losses} lost`;
      return unknown > 0 ? `${known}, ${unknown} not known yet.` : `${known}.`;
    },
    unknownNeed: (moves: number) => `Those need at least ${moves} more.`,
    analysing: "Analysing…",
    lookLonger: "Look longer",
    needs: (moves: number): string => (moves === 0 ? "clears the board" : `then ${moves} more`),
    isLost: "lost",
    isUnknown: "not known yet",

    counting: "Counting…",
    counted: (count: number, length: number, atLeast: boolean): string =>
      `${atLeast ? "At least " : ""}${plural(count, "shortest solution")} of ${plural(length, "move")}.`,
    orders: (count: string) => `${count} if each order of the same moves counts.`,
    step: "Step through",
    counts:
      "A swap is one move, whichever of its two blocks is dragged. Solutions that make the same " +
      "moves with the same blocks in another order count once, and one order of each is shown.",
    ways: "Shortest solutions",
    wayOf: (number: number, count: number) => `Solution ${number} of ${count}`,
    previousWay: "Previous solution",
    nextWay: "Next solution",
    preview: "Preview",
    moves: "Moves",
  },
  {
    hint: "提示",
    hintSteps: { block: "往哪边？", way: "替我走" },
    hintStep: (step) => `提示：${step}`,
    hinted: "提示的方块",
    mistaken: "错步从这里开始",
    thinking: "思考中…",
    stop: "停止",
    moveThis: (block) => `移动亮着的${block}。`,
    moveThus: (block, dir) => `把${block}${dir}移动。`,
    lost: "从这个局面已经无法清空棋盘。",
    unsure: "教练没能及时算清这个局面，它也许仍然可解。",
    review: "我哪一步走错了？",
    onTrack: "目前没有走错：从这里仍然可以清空棋盘。",
    hopeless: (limit) =>
      limit === undefined ? "这个棋盘根本无法清空。" : `无论怎么走，都无法在 ${limit} 步内清空。`,
    wentBack: (number) => `标红的第 ${number} 步走错了。从这里仍然能赢。`,
    wentBackUnsure: "这是已知仍能获胜的最后一个局面；之后的局面也许同样可以。",

    legend: "数字是之后还需的步数。",
    hide: "隐藏",
    tally: (wins, losses, unknown) =>
      `${wins} 种能赢，${losses} 种必败${unknown > 0 ? `，${unknown} 种尚未算出` : ""}。`,
    unknownNeed: (moves) => `尚未算出的至少还需 ${moves} 步。`,
    analysing: "分析中…",
    lookLonger: "再多算一会儿",
    needs: (moves) => (moves === 0 ? "直接清空" : `之后还需 ${moves} 步`),
    isLost: "必败",
    isUnknown: "尚未算出",

    counting: "统计中…",
    counted: (count, length, atLeast) =>
      `${atLeast ? "至少" : "共"}有 ${count} 种 ${length} 步的最短解。`,
    orders: (count) => `若顺序不同也分别计数，则有 ${count} 种。`,
    step: "逐个查看",
    counts:
      "一次交换只算一种走法，无论拖动的是哪一个方块。用相同的方块走相同的几步、仅顺序不同的解只算一种，并只展示其中一种顺序。",
    ways: "最短解",
    wayOf: (number, count) => `第 ${number} 种，共 ${count} 种`,
    previousWay: "上一种解",
    nextWay: "下一种解",
    preview: "预览",
    moves: "走法",
  },
);
