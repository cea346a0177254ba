import { defineStrings } from "../ui/text/language";

export const t = defineStrings(
  {
    title: {
      solve: "Mayan: puzzle solver, editor and player",
      play: "Play Mayan",
      contest: "Mayan: test your contest program",
      learn: "Mayan: from the rules to a fast solution",
    },
    places: "Places",
    place: { solve: "Solve", play: "Play", contest: "Contest" },
    loading: "Loading…",
    dropHere: "Drop a screenshot, a board or a C++ program",
    notKept:
      "This browser is not keeping your work: its storage is blocked or full. Share gives a link that keeps a board.",
    damaged: "Some stored data could not be read, and has been set aside.",
    unexpected: (reason: string) => `Something went wrong, but your board is safe. (${reason})`,
    updateReady: "A new version of Mayan is ready. Your board and your game are kept.",
    updateUnsaved:
      "A new version of Mayan is ready. This browser is not keeping your work, so save it first.",
    update: "Update",
  },
  {
    title: {
      solve: "Mayan 游戏：求解、编辑与游玩",
      play: "游玩 Mayan",
      contest: "Mayan 游戏：测试你的程序",
      learn: "Mayan 游戏：从规则到高效解法",
    },
    places: "导航",
    place: { solve: "求解", play: "游玩", contest: "竞赛" },
    loading: "加载中…",
    dropHere: "松开即可打开截图、棋盘或 C++ 程序",
    notKept: "浏览器的存储已满或被禁用，无法自动保存。可以用“分享”生成链接来保留棋盘。",
    damaged: "有些已保存的数据无法读取，已另行保留。",
    unexpected: (reason) => `出了点问题，但你的棋盘不受影响。（${reason}）`,
    updateReady: "Mayan 有新版本了。更新后，你的棋盘和对局都会保留。",
    updateUnsaved: "Mayan 有新版本了。这个浏览器没有保存你的内容，请先自行保存。",
    update: "更新",
  },
);
