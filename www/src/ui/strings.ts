import { defineStrings } from "./text/language";

export const t = defineStrings(
  {
    close: "Close",
    dismiss: "Dismiss",
    copy: "Copy",
    copied: "Copied",
    notCopied: "The browser would not copy. Select the text and copy it yourself.",
    less: (label: string) => `${label}: one less`,
    more: (label: string) => `${label}: one more`,
    range: (label: string, min: number, max: number) =>
      `${label} must be a whole number from ${min} to ${max}.`,
    notLoaded: "This part of the page could not be loaded. Check your connection and reload.",
    broken: "This part of the page has failed. Your board is safe.",
    reload: "Reload",
    undo: "Undo",
    help: "How it works",
    settings: "Settings",
  },
  {
    close: "关闭",
    dismiss: "知道了",
    copy: "复制",
    copied: "已复制",
    notCopied: "浏览器不允许复制，请选中文字后手动复制。",
    less: (label) => `${label}：减一`,
    more: (label) => `${label}：加一`,
    range: (label, min, max) => `${label}必须是 ${min} 到 ${max} 的整数。`,
    notLoaded: "这部分页面加载失败，请检查网络后刷新。",
    broken: "这部分页面出错了，你的棋盘不受影响。",
    reload: "刷新",
    undo: "撤销",
    help: "玩法说明",
    settings: "设置",
  },
);
