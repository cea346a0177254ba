import { defineStrings, plural } from "../../ui/text/language";

export const t = defineStrings(
  {
    leave: "Leave the game",
    chapter: (number: number) => `Chapter ${number}`,
    moves: (count: number) => plural(count, "move"),
    stars: (count: number) => plural(count, "star"),
    start: "Start",
    carryOn: "Continue",
    again: "Play again",
    dailyDone: "Today’s is cleared",
    dailyOpen: "Today’s is waiting",
    packs: "Packs",
    more: "More to play",
    key: "A star is a win without help, and a tick one with help. No level is locked.",
  },
  {
    leave: "退出游戏",
    chapter: (number) => `第 ${number} 章`,
    moves: (count) => `${count} 步`,
    stars: (count) => `${count} 颗星`,
    start: "开始",
    carryOn: "继续",
    again: "再玩一遍",
    dailyDone: "今天的已完成",
    dailyOpen: "今天的还没完成",
    packs: "关卡包",
    more: "更多题目",
    key: "星星表示独立通过，对勾表示借助教练通过。所有关卡都可以直接玩。",
  },
);
