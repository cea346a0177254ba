import { defineStrings } from "../../ui/text/language";

/** Keys that do the same, or that go together, and what they do. */
type Row = [keys: string[], does: string];

interface Group {
  title: string;
  rows: Row[];
}

/** The keys that `?` lists. Each has a button too. */
export const keys = defineStrings<{ groups: Group[] }>(
  {
    groups: [
      {
        title: "Anywhere",
        rows: [
          [["Ctrl Z", "Ctrl Y"], "Undo, redo"],
          [["Ctrl V"], "Paste a board, a link, moves, a screenshot or a C++ program"],
          [["?"], "These keys"],
        ],
      },
      {
        title: "Replay",
        rows: [
          [["←", "→"], "One move back, one move on"],
          [["Shift ←", "Shift →"], "Back or on by one slide, fall or clear"],
          [["Home", "End"], "To the start, to the end"],
          [["Space"], "Play or pause"],
        ],
      },
      {
        title: "Edit",
        rows: [
          [["Tab"], "Reach the board"],
          [["←", "↑", "↓", "→"], "Move the cursor on the board"],
          [["Enter", "Space"], "Use the tool at the cursor"],
          [["1", "…", "9", "0"], "Choose a colour; on the board, put it at the cursor"],
          [["Delete"], "Erase"],
        ],
      },
      {
        title: "Play",
        rows: [
          [["Shift ←", "Shift →"], "Move the block at the cursor"],
          [["Enter", "Space"], "Pick up the block at the cursor; an arrow then moves it"],
          [["U", "Y", "R"], "Undo, redo, restart"],
          [["H", "W", "A"], "Hint, where did I go wrong, analysis"],
          [["N"], "Go on after a win"],
          [["L", "M"], "The map of levels, sound on or off"],
        ],
      },
    ],
  },
  {
    groups: [
      {
        title: "通用",
        rows: [
          [["Ctrl Z", "Ctrl Y"], "撤销、重做"],
          [["Ctrl V"], "粘贴棋盘、链接、移动序列、截图或 C++ 程序"],
          [["?"], "查看快捷键"],
        ],
      },
      {
        title: "回放",
        rows: [
          [["←", "→"], "上一步、下一步"],
          [["Shift ←", "Shift →"], "按滑动、下落、消除逐段后退或前进"],
          [["Home", "End"], "回到开头、跳到结尾"],
          [["空格"], "播放或暂停"],
        ],
      },
      {
        title: "编辑",
        rows: [
          [["Tab"], "把焦点移到棋盘"],
          [["←", "↑", "↓", "→"], "在棋盘上移动光标"],
          [["Enter", "空格"], "在光标处使用当前工具"],
          [["1", "…", "9", "0"], "选择颜色；焦点在棋盘上时直接放到光标处"],
          [["Delete"], "擦除"],
        ],
      },
      {
        title: "游玩",
        rows: [
          [["Shift ←", "Shift →"], "移动光标处的方块"],
          [["Enter", "空格"], "选中光标处的方块，再按方向键移动"],
          [["U", "Y", "R"], "撤销、重做、重新开始"],
          [["H", "W", "A"], "提示、找出错步、分析"],
          [["N"], "过关后继续"],
          [["L", "M"], "关卡地图、开关声音"],
        ],
      },
    ],
  },
);
