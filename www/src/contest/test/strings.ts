import { defineStrings, plural } from "../../ui/text/language";

export const t = defineStrings(
  {
    program: "Program",
    programHint: "Paste your C++ solution here,\nor drop its file.",
    editorKeys: "Ctrl+Enter runs the tests. Escape and then Tab leaves the editor.",
    run: "Run tests",
    openFile: "Open a file",
    stop: "Stop",
    cancel: "Cancel",
    noProgram: "Paste a C++ program first.",
    tooLong: (most: number) =>
      `A program may have at most ${most.toLocaleString("en")} characters.`,
    replaced: "The program was replaced.",
    staysHere: "It is compiled and run in this browser. Nothing is uploaded.",
    firstUse: (size: string) => `The first run downloads a compiler (${size}).`,

    verdict: "Verdict",
    intro: "Your solution to NOIP 2011 “Mayan” (Luogu P1312) is run on hundreds of inputs.",
    fetching: "Downloading the compiler…",
    downloaded: (done: string, all: string) => `${done} of ${all}. It is kept for next time.`,
    starting: "Starting the compiler…",
    compiling: "Compiling…",
    testing: "Testing…",
    stopped: "Stopped",
    progress: "Progress",
    changed: "The program has changed since these tests.",

    isRight: "Is it right?",
    isRightHint: "Each fault, with the smallest input that shows it.",
    allPassed: (count: number) => `Yes, on all ${count} inputs.`,
    passedSoFar: (count: number, all: number) => `No fault so far, on ${count} of ${all} inputs.`,
    faultCount: (faults: number, count: number) =>
      `No: ${plural(faults, "fault")} found, with ${plural(count, "input")} tried.`,
    onlySlow: (count: number) => `No wrong answer on the ${count} inputs that it finished in time.`,
    costsPoints: "Would it cost points?",
    costsPointsHint: "A score on ten inputs like the contest’s.",
    score: (score: number, hasFaults: boolean) =>
      `${score < 100 ? "Yes" : hasFaults ? "Probably not" : "No"}: about ${score} of 100, on ten inputs like the contest’s.`,
    neverEnds: "Probably all of them: even the smallest inputs ran out of time.",
    notKnown: "Not known yet.",
    contestInputs: "Inputs like the contest’s",
    contestInput: (moves: number, blocks: number, passed: boolean, time: string) =>
      `${plural(moves, "move")}, ${blocks} blocks: ${passed ? "passed" : "failed"}, ${time}`,
    isFast: "Is it fast enough?",
    isFastHint: "Its slowest run against the 3 s allowed.",
    fast: (time: string, limit: string) => `Yes: at most ${time} of the ${limit} allowed.`,
    fastSoFar: (time: string, limit: string) => `So far, at most ${time} of the ${limit} allowed.`,
    close: (time: string, limit: string) =>
      `Barely: ${time} of the ${limit} allowed. A slower judge may fail it.`,
    slow: (limit: string) => `No: on this device it needs more than the ${limit} allowed.`,
    slowestInput: (moves: number, blocks: number) =>
      `Slowest input: ${plural(moves, "move")}, ${blocks} blocks`,
    muchMemory: (used: string, limit: string) =>
      `It declares or allocates ${used}. The contest allows ${limit}.`,

    compileError: "Compile error",
    warnings: (count: number) => `${plural(count, "warning")} from the compiler`,
    more: (count: number) => `and ${count} more`,
    hints: {
      punctuation: "Chinese punctuation, such as ； or （, has to be typed as plain ; or (.",
      exceptions: "This compiler has no try, catch or throw, though a judge’s has.",
      header: "This compiler has the standard headers and bits/stdc++.h, and no others.",
      memory: "The global arrays are too large. The contest allows 128 MB.",
    },

    cannotTest: "The program could not be tested",
    noCompiler:
      "This copy of the site has no compiler. You can download the tests and run them yourself.",
    downloadFailed: (why: string) =>
      `The compiler could not be downloaded (${why}). Check your connection and try again.`,
    compileTimeout: (seconds: number) => `Compiling was stopped after ${seconds} s.`,
    broke: (why: string) =>
      `This browser could not go on (${why}). It needs about 1 GB of free memory.`,
    getTests: "Get tests",

    differences: "How this differs from a judge",
    differenceList: [
      "The compiler is Clang with libc++, not GCC, at -O2 and with ONLINE_JUDGE defined. It tries C++14, then C++20. It forgives a missing #include.",
      "The program runs as WebAssembly: long and pointers have 4 bytes, there are no exceptions, and recursion ends at some thousands of calls.",
      "Array indices are checked. Memory is laid out differently, so a stray write or an unset variable may act differently on a judge.",
      "Times are this device’s, by the clock and with those checks on, so a busy device makes them longer. A judge may be faster or slower.",
    ],
    licences: "The compiler’s licences",
  },
  {
    program: "程序",
    programHint: "把 C++ 代码粘贴到这里，\n或拖入源文件。",
    editorKeys: "Ctrl+Enter 开始测试。先按 Esc 再按 Tab 可离开编辑器。",
    run: "开始测试",
    openFile: "打开文件",
    stop: "停止",
    cancel: "取消",
    noProgram: "请先粘贴 C++ 程序。",
    tooLong: (most) => `程序最多 ${most} 个字符。`,
    replaced: "程序已替换。",
    staysHere: "编译和运行都在这个浏览器里完成，不会上传任何内容。",
    firstUse: (size) => `首次测试需要下载编译器（${size}）。`,

    verdict: "评测结果",
    intro: "用几百份数据测试你的 NOIP 2011《Mayan 游戏》（洛谷 P1312）程序。",
    fetching: "正在下载编译器…",
    downloaded: (done, all) => `${done} / ${all}，下载后会保留，下次直接使用。`,
    starting: "正在启动编译器…",
    compiling: "正在编译…",
    testing: "正在测试…",
    stopped: "已停止",
    progress: "进度",
    changed: "这次测试之后，程序已有改动。",

    isRight: "对不对？",
    isRightHint: "列出每一处错误，以及能暴露它的最小输入。",
    allPassed: (count) => `对：${count} 份数据全部通过。`,
    passedSoFar: (count, all) => `已测 ${count} / ${all} 份，暂未发现错误。`,
    faultCount: (faults, count) => `不对：测了 ${count} 份数据，发现 ${faults} 处错误。`,
    onlySlow: (count) => `按时跑完的 ${count} 份数据，答案都对。`,
    costsPoints: "会不会丢分？",
    costsPointsHint: "用十份与比赛相仿的数据估分。",
    score: (score, hasFaults) =>
      `${score < 100 ? "会" : hasFaults ? "大概不会" : "不会"}：在十份与比赛相仿的数据上，约得 ${score} 分（满分 100）。`,
    neverEnds: "大概会全部丢掉：连最小的数据都超时了。",
    notKnown: "还不知道。",
    contestInputs: "与比赛相仿的数据",
    contestInput: (moves, blocks, passed, time) =>
      `${moves} 步，${blocks} 个方块：${passed ? "通过" : "未通过"}，${time}`,
    isFast: "够不够快？",
    isFastHint: "最慢的一次与 3 秒时限相比。",
    fast: (time, limit) => `够快：最慢 ${time}，时限 ${limit}。`,
    fastSoFar: (time, limit) => `目前最慢 ${time}，时限 ${limit}。`,
    close: (time, limit) => `勉强：最慢 ${time}，时限 ${limit}。评测机慢一些就可能超时。`,
    slow: (limit) => `不够快：在这台设备上超过了 ${limit} 的时限。`,
    slowestInput: (moves, blocks) => `最慢的输入：${moves} 步，${blocks} 个方块`,
    muchMemory: (used, limit) => `程序声明或申请了 ${used} 内存，比赛的限制是 ${limit}。`,

    compileError: "编译错误",
    warnings: (count) => `编译器给出 ${count} 条警告`,
    more: (count) => `还有 ${count} 条`,
    hints: {
      punctuation: "代码里有中文标点（如“；”“（”），请改成英文半角的。",
      exceptions: "这里的编译器不支持 try、catch 和 throw，但评测机支持。",
      header: "这里的编译器只有标准头文件和 bits/stdc++.h。",
      memory: "全局数组太大。比赛的内存限制是 128 MB。",
    },

    cannotTest: "无法测试这个程序",
    noCompiler: "这个站点没有附带编译器。你可以下载测试数据，自己运行。",
    downloadFailed: (why) => `编译器下载失败（${why}）。请检查网络后重试。`,
    compileTimeout: (seconds) => `编译超过 ${seconds} 秒，已终止。`,
    broke: (why) => `浏览器无法继续（${why}）。测试大约需要 1 GB 空闲内存。`,
    getTests: "下载数据",

    differences: "与评测机有何不同",
    differenceList: [
      "编译器是 Clang 和 libc++，不是 GCC；开 -O2，定义 ONLINE_JUDGE。先按 C++14 编译，不行再试 C++20。漏写 #include 不会报错。",
      "程序以 WebAssembly 运行：long 和指针是 4 字节，不支持异常，递归最深只有几千层。",
      "数组下标会被检查。内存布局不同，所以越界写入和未初始化的变量在评测机上可能表现不同。",
      "用时是这台设备在开启上述检查时测得的实际时间，设备繁忙时会变长。评测机可能更快，也可能更慢。",
    ],
    licences: "编译器的许可证",
  },
);
