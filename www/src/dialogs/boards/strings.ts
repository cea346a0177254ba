import type { BackupKey } from "../../state/backup";
import { defineStrings, plural } from "../../ui/text/language";

type Parts = Partial<Record<BackupKey, string>>;

export const t = defineStrings(
  {
    title: "My boards",
    name: "Name for the open board",
    save: "Save",
    saveCopy: "Save a copy",
    notKept:
      "The browser's storage is blocked or full, so changes to this list last only until this tab closes. Download a backup to keep them.",
    none: "Boards that you save appear here, with their answers.",
    backupHolds:
      "All this stays in this browser, which may clear it. A backup is one file with your boards, progress, packs and program.",
    list: "Saved",
    recent: "Recent",
    open: (name: string) => `Open ${name}`,
    rename: (name: string) => `Name of ${name}`,
    remove: (name: string) => `Delete ${name}`,
    removed: (name: string) => `Deleted “${name}”.`,
    putBack: (name: string) => `Undo: put back ${name}`,
    backUp: "Back up",
    restore: "Restore",
    makePack: "Make a pack",
    more: (count: number) => `Show ${count} more`,
    restored: (count: number, known: number, parts: string[]) =>
      `${plural(count, "board")} added to My boards${known > 0 ? `; ${known} already there` : ""}.${parts.length > 0 ? ` Restored too: ${parts.join(", ")}.` : ""}`,
    left: (parts: string[]) =>
      `Not restored, since another is here already: ${parts.join(", ")}. Empty that, and restore again.`,
    parts: {
      "play.progress": "progress",
      "play.packs": "packs",
      "play.draft": "the pack in the making",
      "contest.program": "the program",
    } as Parts,
    boardNumber: (number: number) => `board ${number}`,
    unreadableParts: (parts: string[]) =>
      `These in the file could not be read: ${parts.join(", ")}.`,
    tooLarge: (mib: number) => `A backup takes at most ${mib} MiB, and this one is larger.`,
    unreadableFile: "This backup is damaged, or comes from a newer version of Mayan.",
  },
  {
    title: "我的棋盘",
    name: "当前棋盘的名称",
    save: "保存",
    saveCopy: "另存一份",
    notKept: "浏览器的存储已满或被禁用，对列表的修改在关闭标签页后就会丢失，请下载备份。",
    none: "保存的棋盘和它们的解法会显示在这里。",
    backupHolds:
      "这些内容只存放在本浏览器中，可能被清除。一个备份文件包含棋盘、进度、关卡包和程序。",
    list: "已保存",
    recent: "最近",
    open: (name) => `打开 ${name}`,
    rename: (name) => `${name} 的名称`,
    remove: (name) => `删除 ${name}`,
    removed: (name) => `已删除“${name}”。`,
    putBack: (name) => `撤销删除 ${name}`,
    backUp: "备份",
    restore: "恢复",
    makePack: "制作关卡包",
    more: (count) => `再显示 ${count} 个`,
    restored: (count, known, parts) =>
      `已将 ${count} 个棋盘加入“我的棋盘”${known > 0 ? `，另有 ${known} 个已经存在` : ""}。${parts.length > 0 ? `同时恢复了：${parts.join("、")}。` : ""}`,
    left: (parts) => `这里已有另一份，因此没有恢复：${parts.join("、")}。清空后可以再次恢复。`,
    parts: {
      "play.progress": "进度",
      "play.packs": "关卡包",
      "play.draft": "制作中的关卡包",
      "contest.program": "程序",
    },
    boardNumber: (number) => `第 ${number} 个棋盘`,
    unreadableParts: (parts) => `文件中这些内容无法读取：${parts.join("、")}。`,
    tooLarge: (mib) => `备份文件超过了 ${mib} MiB 的上限。`,
    unreadableFile: "备份文件已损坏，或来自更新版本的 Mayan。",
  },
);
