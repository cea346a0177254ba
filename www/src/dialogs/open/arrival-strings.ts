// What is said of a link or a file before the reader of text has loaded.

import { defineStrings } from "../../ui/text/language";

export const t = defineStrings(
  {
    linkOpened: "The link replaced your last board.",
    damagedLink:
      "This link is damaged: it was cut short or mistyped. The board shown is not from it.",
    notFromLink: "The board shown is not from it.",
    unknownGame: (name: string) => `The link names a game that is not known here: “${name}”.`,
    fileFailed: "The file could not be read.",
  },
  {
    linkOpened: "已打开链接，替换了你之前的棋盘。",
    damagedLink: "链接已损坏：可能被截断或输错了。当前显示的棋盘并非来自该链接。",
    notFromLink: "当前显示的棋盘并非来自该链接。",
    unknownGame: (name) => `链接中的游戏名无法识别：“${name}”。`,
    fileFailed: "无法读取该文件。",
  },
);
