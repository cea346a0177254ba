import { defineStrings } from "../ui/text/language";

export const t = defineStrings(
  {
    title: "A Mayan board in your page",
    other: { lang: "zh-CN", label: "中文" },
    home: "Open Mayan",
    setUp: "Add this line once. Each example below is then the whole of its source.",
    bundler: 'With a bundler, install the package and write import "mayan-puzzle/element" instead.',
    ownBoard:
      "For a board that you have in Mayan, Share › More › Embed writes the HTML, or an iframe for sites that allow no script.",
    sourceOf: (title: string) => `Source: ${title}`,
    examples: {
      replay: ["A replay", "Write the board as it looks. Without moves, it solves itself."],
      play: ["A puzzle to play", "Drag a block, tap it and then its neighbour, or use the keys."],
      still: ["A diagram", "A mark is a cell. With a direction, it is an arrow."],
      captions: ["Your own moves, explained", "Contest text works too, as do JSON and a link."],
      style: ["Your own colours", "CSS sets the width, from 200 px, and the colours."],
      script: ["Driven by a script", "Every attribute is a live property too."],
      error: ["A mistake", "A bad puzzle shows its cause, and fires the event “error”."],
    },
    captions: [
      "Bring the two jades together.",
      "Move the red on, under another red.",
      "One swap sets off a cascade.",
      "All clear.",
    ],
    showMe: "Show me",
  },
  {
    title: "把 Mayan 棋盘放进你的网页",
    other: { lang: "en", label: "English" },
    home: "打开 Mayan",
    setUp: "先在网页中加入这一行。下面每个示例旁就是它的全部源码。",
    bundler: '如果使用打包工具，请安装软件包，并改写为 import "mayan-puzzle/element"。',
    ownBoard:
      "已在 Mayan 中打开的棋盘，可以用“分享 › 更多 › 嵌入网页”生成 HTML；不允许脚本的网站可以用那里的 iframe。",
    sourceOf: (title) => `源码：${title}`,
    examples: {
      replay: ["回放", "照着棋盘的样子写即可。不给走法时，它会自己求解。"],
      play: ["可以玩的谜题", "拖动方块，或先点方块再点相邻的格子，也可以用键盘。"],
      still: ["示意图", "标记就是一个格子；加上方向则是箭头。"],
      captions: ["讲解自己的走法", "也可以使用竞赛输入、JSON 或链接。"],
      style: ["自定义配色", "用 CSS 设置宽度（最小 200 px）和颜色。"],
      script: ["用脚本控制", "每个特性都有同名属性，修改后立即生效。"],
      error: ["写错了", "谜题有误时会就地显示原因，并触发 error 事件。"],
    },
    captions: [
      "先让两块绿色相邻。",
      "再把红色移到另一块红色下面。",
      "一次交换引发连锁。",
      "全部消除。",
    ],
    showMe: "演示",
  },
);
