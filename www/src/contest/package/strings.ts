import { defineStrings } from "../../ui/text/language";

export const t = defineStrings(
  {
    intro:
      "Test inputs, ten of them like the contest’s, with their right outputs, for a program in another language or for your school’s judge.",
    layout: "Laid out for",
    luogu: "Luogu, or by hand",
    contents: {
      luogu:
        "Numbered .in and .out files, and nothing else. Upload the zip as it is, and allow 3 s and 128 MB.",
      hydro:
        "Numbered .in and .out files, with the limits in config.yaml. Upload the zip as it is.",
      domjudge: "A problem package, with numbered .in and .ans files. Import the zip as it is.",
    },
    download: "Download the zip",
    making: "Making the tests…",
    command:
      "The mayan command tests a program in any language, and explains its faults as this page does:",
  },
  {
    intro:
      "测试输入（其中十份与比赛相仿）及其正确输出，可用于其他语言的程序，或学校自己的评测系统。",
    layout: "打包格式",
    luogu: "洛谷或手动对比",
    contents: {
      luogu: "只含编号的 .in 和 .out 文件。直接上传压缩包，限制设为 3 秒、128 MB。",
      hydro: "编号的 .in 和 .out 文件，时空限制写在 config.yaml 里。直接上传压缩包即可。",
      domjudge: "题目包，含编号的 .in 和 .ans 文件。直接导入压缩包即可。",
    },
    download: "下载压缩包",
    making: "正在生成数据…",
    command: "mayan 命令可以测试任何语言的程序，并像本页一样解释错误：",
  },
);
