import { defineStrings, language, plural } from "../../ui/text/language";

type Entry = [title: string, text: string];

const moves = (count: number): string => plural(count, "move");

export function counted(count: number): string {
  return count.toLocaleString(language.value);
}

export const t = defineStrings(
  {
    title: "From the rules to a fast solution",
    intro:
      "The contest gives a board and a number n, at most 5. Print the first list of exactly n moves that empties the board, or -1 if there is none. A move is written “x y g”: the column, the row, and 1 for right or -1 for left.",
    rulesTitle: "1. Play the rules",
    rulesIntro: "Empty each board. Drag a block, or tap it and then where it should go.",
    rules: {
      slide: ["Slide", "A move takes one block one column over. Three in a line clear."] as Entry,
      swap: ["Swap", "If a block is in the way, the two change places."] as Entry,
      fall: [
        "Fall",
        "A block with nothing under it falls. Runs count once all have landed.",
      ] as Entry,
      cross: [
        "All at once",
        "Every run clears at the same moment, so two may share a block.",
      ] as Entry,
      cascade: [
        "Cascade",
        "After a clear, blocks fall and may clear again, in the same move.",
      ] as Entry,
      exact: [
        "Exactly n moves",
        "This one asks for two. Swapping equal colours changes nothing, and spends a move.",
      ] as Entry,
    },
    watchTitle: "2. Watch the search",
    watchIntro:
      "Try every move in the contest's order: by x, then y, right before left. After each, do the same with one move fewer. When none works, take the move back. The first list that empties the board is the answer.",
    source: "Board to search",
    sources: { sample: "Sample", harder: "Harder", tempting: "Tiny", own: "Mine" },
    noOwnBoard: "This searches the board that is open in Solve, and no valid one of yours is.",
    toSolve: "Paste or draw one there.",
    step: "Step",
    run: "Run",
    pause: "Pause",
    restart: "Restart",
    speed: "Speed",
    speeds: { slow: "Slow", brisk: "Brisk", fast: "Fast" },
    before: "Before the move",
    after: "After it",
    line: "Current line",
    tree: "The latest part of the search tree: the start is at the top, and each level down is one move.",
    positions: (count: string) => `Positions so far: ${count}`,
    pressStep: "Press Step to try the first move.",
    exhausted: "Every branch has failed, so this search prints -1.",
    reasons: {
      deeper: (left: number) => `${moves(left)} to go: search on from here.`,
      cleared: (_: number) => "The board is empty and the moves are used up. This is the answer.",
      "out-of-moves": (_: number) => "The moves are used up, and blocks are left. Go back.",
      "empty-early": (left: number) => `Empty too soon, with ${moves(left)} still due. Go back.`,
      "left-swap": (_: number) => "Skipped: the block on the left has already made this swap.",
      "equal-swap": (_: number) => "Skipped: it swaps equal colours. That may lose the answer!",
      "failed-before": (left: number) =>
        `Cut: this position has already failed with ${moves(left)} to go.`,
    },
    tooFew: (name: string, count: number) =>
      `Cut: ${name} has only ${plural(count, "block")}, which can never clear.`,
    tooFar: (needed: number, left: number) =>
      `Cut: bringing the colours together takes ${moves(needed)} or more, with only ${left} to go.`,
    branches: {
      deeper: "searched on",
      "out-of-moves": "out of moves",
      "empty-early": "empty too soon",
      "left-swap": "left swap",
      "too-few": "too few of a colour",
      "failed-before": "failed before",
      "too-far": "columns too far",
      "equal-swap": "equal swap",
      cleared: "the answer",
    },
    ideasTitle: "3. Switch each idea on",
    ideasIntro:
      "Each idea cuts branches that cannot hold the first answer. The switches steer the search above too.",
    ideas: {
      leftSwaps: [
        "Skip left swaps",
        "Swapping with the block on the left repeats that block's swap to the right, which comes earlier. Move left only into an empty cell.",
      ] as Entry,
      tooFew: [
        "Cut off a colour with one or two blocks",
        "It takes three to clear, and blocks are never added.",
      ] as Entry,
      failures: [
        "Remember failures",
        "Different orders reach the same position. Keep those that failed, each with the moves that were left.",
      ] as Entry,
      columns: [
        "The column-count bound",
        "Falling never changes a column. For each colour, count the sideways shifts needed before runs could cover its blocks, ignoring rows. A move shifts two blocks at most, so half the sum is a lower bound on the moves.",
      ] as Entry,
      equalSwaps: [
        "Tempting, and wrong: skip equal swaps",
        "Such a swap changes nothing, so it looks useless. But it spends a move, and the answer must have exactly n.",
      ] as Entry,
    },
    tempt: "Show a board where the answer changes",
    tempted:
      "With n = 2, the answer begins with an equal swap. The search above now skips it, and prints -1.",
    visited: "Positions visited",
    chartNote: (most: string) =>
      `Counted on this device, for the board above. The scale is logarithmic, and a count stops at ${most}.`,
    on: "on",
    off: "off",
    cutShort: "or more: cut short",
    wrongAnswer: "(wrong answer)",
    ourSolver: "Our solver",
    solverNote:
      "Our solver uses these ideas with stronger bounds. It also rules out most moves without playing them, so those make no position.",
    pitfallsTitle: "4. Where programs go wrong",
    pitfallsIntro: "Each mistake comes with a small input on which it changes the output.",
    input: "The input: try it yourself",
    right: "The right output",
    wrong: "With this mistake",
    believes: (step: number) =>
      step === 0 ? "The program reads this board:" : `After move ${step}, the program believes:`,
    illegal: (place: number) => `Move ${place} cannot be made.`,
    yourPitfall: "This mistake, on a small board",
    toTests: "Test your own program",
  },
  {
    title: "从规则到高效解法",
    intro:
      "题目给出一个棋盘和不超过 5 的整数 n。请输出恰好 n 步清空棋盘的字典序最小的解，无解则输出 -1。每一步写作“x y g”：列、行，以及方向（1 向右，-1 向左）。",
    rulesTitle: "1. 动手玩懂规则",
    rulesIntro: "清空下面每个棋盘。拖动方块，或先点方块再点它要去的位置。",
    rules: {
      slide: ["滑动", "每一步把一个方块横向移动一列。三个同色连成一线即消除。"],
      swap: ["交换", "目标位置有方块时，两者互换。"],
      fall: ["下落", "下方悬空的方块会下落，全部落定之后才判断消除。"],
      cross: ["同时消除", "所有连线在同一时刻消除，所以两条连线可以共用一个方块。"],
      cascade: ["连锁", "消除后方块下落，可能再次消除，整个过程只算一步。"],
      exact: ["恰好 n 步", "这一题要求两步。同色交换不改变棋盘，但会用掉一步。"],
    },
    watchTitle: "2. 观察搜索过程",
    watchIntro:
      "按题目的顺序尝试每一种移动：先按 x，再按 y，先右后左。每走一步，就用剩下的步数继续同样的尝试；都不行就回溯。第一个清空棋盘的序列就是答案。",
    source: "要搜索的棋盘",
    sources: { sample: "样例", harder: "较难", tempting: "很小", own: "我的" },
    noOwnBoard: "这里搜索的是“求解”中打开的棋盘，但目前没有你自己的合法棋盘。",
    toSolve: "去那里粘贴或画一个。",
    step: "单步",
    run: "运行",
    pause: "暂停",
    restart: "重来",
    speed: "速度",
    speeds: { slow: "慢", brisk: "中", fast: "快" },
    before: "移动前",
    after: "移动后",
    line: "当前路径",
    tree: "搜索树最新的部分：顶端是初始局面，每往下一层就是一步。",
    positions: (count) => `已访问局面：${count}`,
    pressStep: "点“单步”尝试第一种移动。",
    exhausted: "所有分支都失败了，所以这次搜索输出 -1。",
    reasons: {
      deeper: (left) => `还剩 ${left} 步：从这里继续搜索。`,
      cleared: () => "棋盘已清空，步数也恰好用完。这就是答案。",
      "out-of-moves": () => "步数用完了，但还有方块。回溯。",
      "empty-early": (left) => `提前清空了，还差 ${left} 步无法走。回溯。`,
      "left-swap": () => "跳过：左边的方块已经试过同一个交换。",
      "equal-swap": () => "跳过：这是同色交换。这样可能丢掉答案！",
      "failed-before": (left) => `剪枝：这个局面在剩 ${left} 步时已经失败过。`,
    },
    tooFew: (name, count) => `剪枝：${name}只剩 ${count} 块，永远无法消除。`,
    tooFar: (needed, left) => `剪枝：把各种颜色凑到一起至少要 ${needed} 步，而只剩 ${left} 步。`,
    branches: {
      deeper: "继续搜索",
      "out-of-moves": "步数用完",
      "empty-early": "提前清空",
      "left-swap": "向左交换",
      "too-few": "某色不足三块",
      "failed-before": "已失败过",
      "too-far": "列距太远",
      "equal-swap": "同色交换",
      cleared: "答案",
    },
    ideasTitle: "3. 逐个打开剪枝",
    ideasIntro: "每种剪枝只去掉不可能含有最小解的分支。这些开关同时作用于上面的搜索。",
    ideas: {
      leftSwaps: [
        "跳过向左的交换",
        "与左边的方块交换，等同于那个方块向右交换，而后者字典序更小。只在左边是空格时才左移。",
      ],
      tooFew: ["某种颜色只剩一两块就剪枝", "至少三块才能消除，而方块不会增加。"],
      failures: [
        "记住失败的局面",
        "不同的顺序会走到同一个局面。把失败的局面连同剩余步数一起记下来。",
      ],
      columns: [
        "按列计数的下界",
        "下落不会改变方块所在的列。对每种颜色，不考虑行，算出至少要横移多少次才能被连线覆盖。一步最多横移两个方块，所以总和的一半是步数的下界。",
      ],
      equalSwaps: [
        "诱人却错误：跳过同色交换",
        "同色交换不改变棋盘，看起来毫无用处。但它会用掉一步，而答案必须恰好 n 步。",
      ],
    },
    tempt: "看一个答案因此改变的棋盘",
    tempted: "n = 2 时，答案的第一步是同色交换。上面的搜索现在会跳过它，于是输出 -1。",
    visited: "访问的局面数",
    chartNote: (most) => `在本机对上面的棋盘实时统计。横轴是对数刻度，数到 ${most} 为止。`,
    on: "开",
    off: "关",
    cutShort: "以上（未数完）",
    wrongAnswer: "（答案错误）",
    ourSolver: "本站求解器",
    solverNote:
      "本站求解器用的是同样的思路和更强的下界。它不必实际走子就能排除大多数移动，这些不计入局面数。",
    pitfallsTitle: "4. 常见错误",
    pitfallsIntro: "每种错误都配有一个会让输出改变的小输入。",
    input: "输入：自己试试",
    right: "正确输出",
    wrong: "犯这个错误时",
    believes: (step) => (step === 0 ? "程序读到的棋盘：" : `走完第 ${step} 步，程序以为是这样：`),
    illegal: (place) => `第 ${place} 步不合法。`,
    yourPitfall: "用一个小棋盘看这个错误",
    toTests: "测试你自己的程序",
  },
);
