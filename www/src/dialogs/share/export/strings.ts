import { defineStrings, plural } from "../../../ui/text/language";

/** The words that are drawn into pictures. */
export const t = defineStrings(
  {
    steps: (moves: number) => `${plural(moves, "move")} on a Mayan board`,
    move: (number: number, moves: number) => `Move ${number} of ${moves}`,
    equalSwap: "same colour",
    cleared: "Cleared",
    end: "End",
  },
  {
    steps: (moves) => `Mayan 棋盘上的 ${moves} 步`,
    move: (number, moves) => `第 ${number} 步，共 ${moves} 步`,
    equalSwap: "同色交换",
    cleared: "全部消除",
    end: "结束",
  },
);
