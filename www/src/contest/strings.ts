import { defineStrings } from "../ui/text/language";

export const t = defineStrings(
  {
    tasks: "What to do",
    test: "Test a program",
    check: "Check an output",
    package: "Get tests",
    learn: "Learn the rules and pitfalls",
  },
  {
    tasks: "要做什么",
    test: "测试程序",
    check: "检查输出",
    package: "下载数据",
    learn: "学习规则与易错点",
  },
);
