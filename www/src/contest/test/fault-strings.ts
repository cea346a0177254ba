import { defineStrings, plural } from "../../ui/text/language";

/** Chinese puts a space beside a Latin letter or digit, which may begin or end an inserted clause. */
function spaced(text: string): string {
  return text.replace(/(\p{sc=Han})(?=\w)|(\w)(?=\p{sc=Han})/gu, "$& ");
}

export const t = defineStrings(
  {
    timeLimit: "Time limit",
    runtimeError: "Runtime error",
    costsPoints: "costs points",
    rare: "rare in a contest",
    failing: (count: number) => `fails ${plural(count, "input")}`,
    failsWhenever: (when: string) => `It fails whenever ${when}.`,
    failsOnlyWhen: (when: string) => `It fails only when ${when}.`,
    and: " and ",
    noCause: "No known bug fits. Step through the moves beside your program’s own board.",
    stillRunning: (seconds: number) => `It was still running after ${seconds} s.`,
    flood: (kilobytes: number) => `It printed more than ${kilobytes} KB, and was stopped.`,
    strayFile: (name: string) => `It opens “${name}”.`,
    line: (line: number) => `Line ${line}`,
    crashesHere: "This is where it crashes.",
    badIndexTitle: "An index is out of range",
    badIndex: (index: number, array: string) => `Index ${index} is out of range for ${array}.`,
    badIndexAbout:
      "A judge does not check indices: it reads or overwrites whatever lies there, and may or may not give the same output. The score counts only the outputs seen here.",
    smallestInput: "Smallest input found",
    errors: "Its standard error",
    exitStatus: (status: number) => `It ended with status ${status}. main must return 0.`,
    memory: (megabytes: number) => `It ran out of memory, at ${megabytes} MB.`,
    crashes: {
      abort: "It aborted: a failed assert, abort(), or code that C++ leaves undefined.",
      "bad-address": "It used an address outside its memory, or overflowed its stack.",
      division: "It divided by zero, or a division overflowed.",
      "misused-container": "It used a container’s element out of range, or of an empty container.",
      "no-return": "A function that must return a value ended without one. With -O2 that crashes.",
      "null-pointer": "It used a null pointer.",
      stack: "Its recursion went too deep. Does it always stop at n moves?",
    },
  },
  {
    timeLimit: "超出时间限制",
    runtimeError: "运行时错误",
    costsPoints: "会丢分",
    rare: "比赛中少见",
    failing: (count) => `${count} 份数据未通过`,
    failsWhenever: (when) => spaced(`只要${when}，程序就出错。`),
    failsOnlyWhen: (when) => spaced(`只有当${when}时，程序才出错。`),
    and: "，并且",
    noCause: "没有相符的已知错误。可以逐步回放，与你的程序里的棋盘对照。",
    stillRunning: (seconds) => `${seconds} 秒后仍未结束。`,
    flood: (kilobytes) => `输出超过 ${kilobytes} KB，已被终止。`,
    strayFile: (name) => `程序打开了“${name}”。`,
    line: (line) => `第 ${line} 行`,
    crashesHere: "程序在这里崩溃。",
    badIndexTitle: "数组下标越界",
    badIndex: (index, array) => `下标 ${index} 超出了 ${array} 的范围。`,
    badIndexAbout:
      "评测机不检查下标：那里有什么就读写什么，输出可能相同，也可能不同。估分只按这里实际得到的输出计算。",
    smallestInput: "找到的最小输入",
    errors: "标准错误输出",
    exitStatus: (status) => `程序的返回值是 ${status}。main 必须返回 0。`,
    memory: (megabytes) => `内存用到 ${megabytes} MB 后耗尽。`,
    crashes: {
      abort: "程序异常终止：assert 失败、调用了 abort()，或出现未定义行为。",
      "bad-address": "访问了内存之外的地址，或者栈溢出。",
      division: "除以零，或除法溢出。",
      "misused-container": "容器下标越界，或访问了空容器的元素。",
      "no-return": "有返回值的函数没有 return 就结束了，开 -O2 时会崩溃。",
      "null-pointer": "使用了空指针。",
      stack: "递归太深。走满 n 步时一定会返回吗？",
    },
  },
);
