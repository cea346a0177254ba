import type { Dir, Move } from "mayan-puzzle";
import { defineStrings } from "./language";

const t = defineStrings(
  {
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
    dirs: { right: "right", left: "left", up: "up", down: "down" },
    move: (name: string, place: string, dir: string) => `${name} at ${place} ${dir}`,
    games: {
      mayan: "Mayan",
      "move-the-box": "Move the Box",
      "panel-de-pon": "Panel de Pon",
    } as Record<string, string>,
  },
  {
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
    games: { mayan: "Mayan", "move-the-box": "Move the Box", "panel-de-pon": "Panel de Pon" },
  },
);

/** "gold sun". */
export function colourName(colour: number): string {
  return t.colours[colour - 1] ?? t.empty;
}

/** What a cell holds: "colour 2, gold sun", or "empty" for 0. */
export function cellName(colour: number): string {
  return colour > 0 ? t.block(colour, colourName(colour)) : t.empty;
}

/** "(2, 0)", counted from the bottom left as the contest does. */
export function placeName({ x, y }: { x: number; y: number }): string {
  return `(${x}, ${y})`;
}

export function dirName(dir: Dir): string {
  return t.dirs[dir];
}

/** "gold sun at (2, 0) right". */
export function describeMove(move: Move, colour: number): string {
  return t.move(colourName(colour), placeName(move), dirName(move.dir));
}

export function gameName(name: string): string {
  return t.games[name] ?? name;
}
