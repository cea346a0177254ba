// What a board, its replay and its moves are called, in both languages.

import type { Cell, Dir, Illegal, Move, ReplayEvent } from "mayan-puzzle";
import { plural } from "../model/language";

/** Why a player's move is not played. */
export type Refusal = Illegal | "out-of-moves";

const english = {
  board: "Board",
  picture: (width: number, rows: number) => `A Mayan board of ${width} × ${rows} cells`,
  colours: [
    "jade spiral",
    "gold sun",
    "red pyramid",
    "blue waves",
    "violet moon",
    "orange flame",
    "turquoise bolt",
    "pink flower",
    "white eye",
    "grey star",
  ],
  empty: "empty",
  block: (colour: number, name: string) => `colour ${colour}, ${name}`,
  dirs: { right: "right", left: "left", up: "up", down: "down" } satisfies Record<Dir, string>,
  move: (name: string, place: string, dir: string) => `${name} at ${place} ${dir}`,

  replay: "Replay",
  first: "To the start",
  previous: "Previous move",
  previousEvent: "Back one slide, fall or clear",
  play: "Play the moves",
  pause: "Pause",
  nextEvent: "Next slide, fall or clear",
  next: "Next move",
  last: "To the end",
  position: "Position in the replay",
  stepOf: (step: number, all: number) => `${step} of ${plural(all, "move")} played`,
  speed: (speed: number) => `Speed ${speed}×`,
  equalSwap: "Equal colours swap: it only spends a move",
  equalShort: "equal colours",
  atStart: "The starting board.",
  played: (step: number, all: number, move: string) => `Move ${step} of ${all}: ${move}.`,
  left: (cleared: number, left: number) =>
    `${cleared > 0 ? `${cleared} blocks clear; ` : ""}${plural(left, "block")} left.`,
  cleared: "The board is clear.",
  events: {
    slide: (blocks) => (blocks > 1 ? "two blocks swap" : "a block slides"),
    fall: (blocks) => (blocks > 1 ? `${blocks} blocks fall` : "a block falls"),
    clear: (blocks) => `${blocks} blocks clear`,
  } as Record<ReplayEvent["type"], (blocks: number) => string>,
  comesNext: (move: number, event: string) => `Move ${move}, next: ${event}`,
  underWay: (move: number, event: string) => `Move ${move}: ${event}`,

  selected: "selected",
  picked: (name: string) => `Selected ${name}. Choose where it goes.`,
  refusals: {
    "out-of-moves": "No moves left.",
    "no-block": "There is no block there.",
    "off-board": "That is the edge of the board.",
    "vertical-swap": "In this game, blocks move only left or right.",
    "nothing-above": "Up or down, a block can only swap with another.",
    "equal-swap": "In this puzzle, two blocks of one colour cannot swap.",
  } satisfies Record<Refusal, string>,
};

export type Words = typeof english;

const chinese: Words = {
  board: "棋盘",
  picture: (width, rows) => `${width} × ${rows} 的 Mayan 棋盘`,
  colours: [
    "翠绿回纹",
    "金色太阳",
    "红色金字塔",
    "蓝色波浪",
    "紫色月亮",
    "橙色火焰",
    "青色闪电",
    "粉色花朵",
    "白色眼睛",
    "灰色星星",
  ],
  empty: "空",
  block: (colour, name) => `颜色 ${colour}，${name}`,
  dirs: { right: "向右", left: "向左", up: "向上", down: "向下" },
  move: (name, place, dir) => `${place} 的${name}${dir}`,

  replay: "回放",
  first: "回到开头",
  previous: "上一步",
  previousEvent: "退回一次滑动、下落或消除",
  play: "播放",
  pause: "暂停",
  nextEvent: "下一次滑动、下落或消除",
  next: "下一步",
  last: "跳到结尾",
  position: "回放进度",
  stepOf: (step, all) => `共 ${all} 步，已走 ${step} 步`,
  speed: (speed) => `速度 ${speed}×`,
  equalSwap: "同色交换：棋盘不变，只用掉一步",
  equalShort: "同色",
  atStart: "初始棋盘。",
  played: (step, all, move) => `第 ${step} 步（共 ${all} 步）：${move}。`,
  left: (cleared, left) => `${cleared > 0 ? `消除 ${cleared} 块，` : ""}还剩 ${left} 块。`,
  cleared: "棋盘已清空。",
  events: {
    slide: (blocks) => (blocks > 1 ? "两块交换" : "方块滑动"),
    fall: (blocks) => `${blocks} 块下落`,
    clear: (blocks) => `${blocks} 块消除`,
  },
  comesNext: (move, event) => `第 ${move} 步，接下来：${event}`,
  underWay: (move, event) => `第 ${move} 步：${event}`,

  selected: "已选中",
  picked: (name) => `已选中${name}，请选择移动方向。`,
  refusals: {
    "out-of-moves": "步数用完了。",
    "no-block": "那里没有方块。",
    "off-board": "已经到棋盘边缘了。",
    "vertical-swap": "在这个游戏里，方块只能左右移动。",
    "nothing-above": "上下移动时，只能与另一个方块交换。",
    "equal-swap": "本题不允许交换两个同色方块。",
  },
};

export const WORDS = { en: english, "zh-CN": chinese };

/** "gold sun". */
export function colourName(words: Words, colour: number): string {
  return words.colours[colour - 1] ?? words.empty;
}

/** What a cell holds: "colour 2, gold sun", or "empty" for 0. */
export function cellName(words: Words, colour: number): string {
  return colour > 0 ? words.block(colour, colourName(words, colour)) : words.empty;
}

/** "(2, 0)", counted from the bottom left as the contest does. */
export function placeName({ x, y }: Cell): string {
  return `(${x}, ${y})`;
}

/** "gold sun at (2, 0) right". */
export function describeMove(words: Words, move: Move, colour: number): string {
  return words.move(colourName(words, colour), placeName(move), words.dirs[move.dir]);
}
