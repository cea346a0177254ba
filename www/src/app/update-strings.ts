import { defineStrings } from "../ui/text/language";

export const t = defineStrings(
  {
    ready: "A new version of Mayan is ready. Your board and your game are kept.",
    readyUnsaved:
      "A new version of Mayan is ready. This browser is not keeping your work, so save it first.",
    update: "Update",
  },
  {
    ready: "Mayan 有新版本了。更新后，你的棋盘和对局都会保留。",
    readyUnsaved: "Mayan 有新版本了。这个浏览器没有保存你的内容，请先自行保存。",
    update: "更新",
  },
);
