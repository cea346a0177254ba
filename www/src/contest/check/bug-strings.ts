import type { Bug } from "mayan-puzzle";
import { defineStrings } from "../../ui/text/language";

interface BugText {
  /** It ends "This is what you get if you". */
  mistake: string;
  remedy: string;
}

const t = defineStrings<Record<Bug, BugText>>(
  {
    "skips-equal-swaps": {
      mistake: "skip swaps of equal colours",
      remedy:
        "Such a swap changes nothing, but it is legal and spends a move, so the answer may need it.",
    },
    "accepts-early-clear": {
      mistake: "accept a board that is empty before the last move",
      remedy: "The answer has exactly n moves. A board that is empty sooner is a dead end.",
    },
    "prefers-shortest": {
      mistake: "look for the fewest moves instead of exactly n",
      remedy: "Search at depth n only; a shorter list is no answer.",
    },
    "left-before-right": {
      mistake: "try left before right",
      remedy: "For one block, 1 (right) comes before -1 (left).",
    },
    "orders-by-pairs": {
      mistake: "try a left move in the turn of the empty cell that it enters",
      remedy:
        "A left move is ordered by its own block’s x, so it comes after the right moves of lower blocks in that column.",
    },
    "rows-first": {
      mistake: "order moves by y before x",
      remedy: "The loop over columns (x) goes outside the loop over rows (y).",
    },
    "misreads-full-column": {
      mistake: "leave the 0 after a full column unread",
      remedy: "A full column is eight numbers: seven blocks and the 0.",
    },
    "reads-ten-as-zero": {
      mistake: "read colour 10 as 0",
      remedy: "Colour 10 has two digits. Check how your reader joins digits.",
    },
    "reads-single-digits": {
      mistake: "read colour 10 as a 1 and a 0",
      remedy: "Read whole numbers, not single characters.",
    },
    "breaks-crosses": {
      mistake: "erase one run before looking for the run that crosses it",
      remedy: "Mark every run first, then erase all the marked blocks at once.",
    },
    "no-cascades": {
      mistake: "clear only once after a move",
      remedy: "Repeat falling and clearing until nothing clears.",
    },
    "clears-only-three": {
      mistake: "clear only three blocks of a longer run",
      remedy: "A run of four or more clears whole.",
    },
    "clears-before-falling": {
      mistake: "look for runs before the blocks have fallen",
      remedy: "After a move, let both columns fall before you look for runs.",
    },
    "clears-in-mid-fall": {
      mistake: "look for runs while blocks are still falling",
      remedy: "Let every block land before you look for runs.",
    },
    "clears-connected": {
      mistake: "clear every block of the same colour that touches a run",
      remedy: "Only blocks in a straight run of three or more clear; do not flood-fill.",
    },
    "never-moves-left": {
      mistake: "never move a block left",
      remedy:
        "A left move can be skipped only when it is a swap. Into an empty cell, it has to be tried.",
    },
    "moves-empty-cells": {
      mistake: "move an empty cell as if it were a block",
      remedy: "Only a block can move. With an empty cell at x, the move is x+1 y -1.",
    },
    "skips-seen-positions": {
      mistake: "skip a position seen before, whatever the moves left",
      remedy:
        "A position that fails with k moves left may succeed with more or fewer; remember k with it.",
    },
    "needs-multiples-of-three": {
      mistake: "give up when a colour’s count is no multiple of three",
      remedy: "Four or five blocks can clear at once. Only a count of 1 or 2 is hopeless.",
    },
    "counts-from-one": {
      mistake: "print coordinates that start at 1",
      remedy: "The bottom left cell is (0, 0).",
    },
    "prints-y-first": {
      mistake: "print y before x",
      remedy: "Print the column (x) first, then the row (y).",
    },
  },
  {
    "skips-equal-swaps": {
      mistake: "剪掉了同色方块的交换",
      remedy: "同色交换不改变棋盘，但它是合法的一步，答案可能要靠它凑足步数。",
    },
    "accepts-early-clear": {
      mistake: "把提前清空也当作答案",
      remedy: "答案必须恰好 n 步；提前清空的分支是死路，应当回溯。",
    },
    "prefers-shortest": {
      mistake: "求的是最少步数，而不是恰好 n 步",
      remedy: "只在深度 n 上搜索，不要迭代加深；更短的走法不算答案。",
    },
    "left-before-right": {
      mistake: "先尝试左移，再尝试右移",
      remedy: "对同一个方块，1（右移）优先于 -1（左移）。",
    },
    "orders-by-pairs": {
      mistake: "在枚举到空格时，就把它右边的方块左移",
      remedy: "左移按方块自己的 x 排序：它排在同一列更低方块的右移之后，也排在本方块的右移之后。",
    },
    "rows-first": {
      mistake: "先枚举 y，再枚举 x",
      remedy: "x 是第一关键字：外层循环枚举列，内层循环枚举行。",
    },
    "misreads-full-column": {
      mistake: "没有读入满列末尾的 0",
      remedy: "满的一列有 8 个数：7 个方块和结尾的 0。",
    },
    "reads-ten-as-zero": {
      mistake: "把颜色 10 读成了 0",
      remedy: "颜色 10 是两位数，请检查快读里拼接数位的写法。",
    },
    "reads-single-digits": {
      mistake: "把颜色 10 读成了 1 和 0",
      remedy: "应按整数读入，不要逐个字符读。",
    },
    "breaks-crosses": {
      mistake: "先消掉一组，再去找与它交叉的那一组",
      remedy: "先标记所有可消除的方块，再一起消除。",
    },
    "no-cascades": {
      mistake: "每步之后只消除一次",
      remedy: "反复下落、消除，直到没有可消除的方块。",
    },
    "clears-only-three": {
      mistake: "对更长的连续方块也只消除三个",
      remedy: "连续四个或更多也要全部消除。",
    },
    "clears-before-falling": {
      mistake: "在方块下落之前就判断消除",
      remedy: "移动之后，先让两列都落稳，再判断消除。",
    },
    "clears-in-mid-fall": {
      mistake: "在下落过程中判断消除",
      remedy: "等所有方块都落稳，再判断消除。",
    },
    "clears-connected": {
      mistake: "把相连的同色方块全部消除",
      remedy: "只有横或竖连成三个以上的方块才消除，不能按连通块消除。",
    },
    "never-moves-left": {
      mistake: "从不左移",
      remedy: "只有左边有方块时才能省去左移；左边是空格时必须尝试。",
    },
    "moves-empty-cells": {
      mistake: "把空格也当作方块来移动",
      remedy: "只有方块能移动。x 处是空格时，这一步应写作 x+1 y -1。",
    },
    "skips-seen-positions": {
      mistake: "判重时没有考虑剩余步数",
      remedy: "同一局面剩 k 步时无解，换个步数可能有解；判重要连同剩余步数一起记录。",
    },
    "needs-multiples-of-three": {
      mistake: "在某种颜色的数量不是 3 的倍数时剪枝",
      remedy: "四个、五个也能一次消除；只有数量为 1 或 2 时才必定无解。",
    },
    "counts-from-one": {
      mistake: "输出的坐标从 1 开始",
      remedy: "左下角的坐标是 (0, 0)。",
    },
    "prints-y-first": {
      mistake: "先输出 y，再输出 x",
      remedy: "先输出列 x，再输出行 y。",
    },
  },
);

export function bugText(bug: Bug): BugText {
  return t[bug];
}
