import { defineStrings } from "../../ui/text/language";

export const t = defineStrings(
  {
    language: "Language / 语言",
    automatic: "Automatic",
    theme: "Theme",
    light: "Light",
    dark: "Dark",
    numbers: "Numbers on the blocks",
    coordinates: "Coordinates",
  },
  {
    language: "语言 / Language",
    automatic: "自动",
    theme: "主题",
    light: "浅色",
    dark: "深色",
    numbers: "在方块上显示编号",
    coordinates: "显示坐标",
  },
);
