// The scenes of chapters 1 to 5, each from the far distance to the foreground.

import { circle } from "../../draw/surface";
import type { Scene } from "./scene";
import {
  area,
  billows,
  dots,
  hills,
  line,
  placed,
  repeated,
  type Shape,
  type Spot,
  strewn,
} from "./shapes";
import * as things from "./things";

export const field: Scene = {
  sky: ["#8fd0ea", "#fdf1c7"],
  nightSky: ["#0d1735", "#39406b"],
  sun: [110, -450, 1],
  ground: "#8fb04c",
  stone: { colour: "#dcc495", paint: "#2f8f68", carving: "m0 8h9v-16h26v10h-11v6h26m0-8" },
  emblem:
    "M12 3c4 3 4 10 0 15c-4-5-4-12 0-15zM12 21c-5-1-7-5-8-10M12 21c5-1 7-5 8-10M10 9h4M10 13h4",
  wayside: things.maize,
  shapes: () => [
    ...placed(things.cloud(), [-130, -470, 0.9], [380, -500, 1.3], [-520, -430, 1.2]),
    hills(-340, 46, 400, 160, "#a9cfb4"),
    ...placed(things.pyramid("#8fbaa4"), [-110, -352, 0.42]),
    hills(-270, 40, 330, 330, "#9ccb7e"),
    ...placed(things.tree("#5ea765"), [150, -290, 0.5], [-330, -236, 0.6], [560, -230, 0.6]),
    hills(-170, 34, 460, 40, "#bcd465"),
    ...placed(things.hut(), [430, -140, 1], [-560, -140, 0.7]),
    hills(-70, 20, 380, 200, "#a5c356"),
    ...placed(things.maize(), [-205, 0, 1.3], [210, 0, -1.2], [-330, -30, -1], [-410, 0, 1.4]),
    ...placed(things.maize(), [340, 0, 1.1], [560, 0, -1.4], [-680, 0, 1.2], [660, -20, 1]),
  ],
};

export const lagoon: Scene = {
  sky: ["#7fa9c6", "#dcf0ea"],
  nightSky: ["#0b1a2c", "#24505e"],
  ground: "#5fa383",
  stone: { colour: "#a9c0c6", paint: "#2a6fae", carving: "q12.5-16 25 0t25 0" },
  emblem: "M12 3c3 5 7 8 7 12a7 6.5 0 0 1-14 0c0-4 4-7 7-12zM9 15a3 3 0 0 0 3 3",
  wayside: () => [
    area("M-80-30a80 32 0 1 0 0-.1z", "#59bccb"),
    ...placed(things.lily(), [0, -24, 1.3]),
  ],
  shapes: () => [
    ...["#f08c7c", "#f7d674", "#8fd6a4", "#86b6ec"].map((colour, band) =>
      line(`M${-290 + band * 13}-240a1 1 0 0 1 ${520 - band * 26} 0`, colour, 13, { opacity: 0.6 }),
    ),
    line(
      strewn(110, [-560, -200], (x, y) => `M${x} ${y}l-5 18`),
      "#ffffff",
      2.5,
      { opacity: 0.55 },
    ),
    ...placed(things.cloud("#e9f1f6"), [150, -470, 1.3], [-190, -520, 1.5], [-480, -460, 1.7]),
    ...placed(things.cloud("#cfdde8"), [520, -490, 1.9], [30, -570, 1.4]),
    billows(-300, 80, "#86b9a8"),
    billows(-255, 58, "#5c9f86"),
    area("M-800-220H800V0H-800z", "#59bccb"),
    hills(-120, 8, 200, 0, "#45a9c0"),
    line(
      strewn(34, [-205, -20], (x, y) => `M${x} ${y}h36`),
      "#c9f3f2",
      3,
    ),
    ...placed(things.lily(), [380, -70, 1.3], [-400, -120, 1], [520, -150, 0.8], [-560, -50, 1.4]),
    ...placed(things.reeds(), [-200, 0, 1.4], [205, 0, -1.2], [-330, 0, 1], [640, 0, 1.5]),
  ],
};

function waterfall(): Shape[] {
  return [
    area("M-30-300q30-10 60 0V0h-60z", "#bdeef5"),
    line("M-16-280v70m0 40v90M2-250v110m0 40v60M18-288v50m0 50v120", "#ffffff", 4),
    area(circle(-30, 0, 22) + circle(0, -8, 26) + circle(32, 0, 20), "#ffffff"),
  ];
}

export const falls: Scene = {
  sky: ["#f3b58d", "#fdeccb"],
  nightSky: ["#1a1230", "#6b2f3c"],
  sun: [-135, -470, 0.8],
  ground: "#4f8a6c",
  stone: {
    colour: "#7f8b96",
    paint: "#b8421f",
    carving: "m0 7l12.5-14l12.5 14l12.5-14l12.5 14m0-7",
  },
  emblem: "M2 20L9 9h6l7 11zM7 13l3 2l2-2l2 2l3-2M12 6V2M8 6L6 3M16 6l2-3",
  wayside: () => placed(things.palm("#8fd08a"), [0, 0, 0.62]),
  shapes: () => [
    area(circle(84, -500, 20) + circle(112, -532, 28) + circle(160, -560, 38), "#fff5ea", {
      opacity: 0.7,
    }),
    area("M-300-200Q-40-330 40-470h70Q190-330 460-200z", "#9a7f92"),
    area("M40-470h70l20 34l-22-8l-6 44l-20-40l-22 22l-4-22l-36 6z", "#ff7a3c", { glows: true }),
    billows(-270, 90, "#7fa694"),
    ...placed(waterfall(), [10, -50, 0.75]),
    area(
      "M-800-400H-430l20 40H-120l26 60l20 300H-800zM800-380H330l-20 50H150l-30 90V0H800z",
      "#667684",
    ),
    line("M-800-400H-432M-410-360H-122M800-380H332M308-330H152", "#5fae72", 20),
    line("M-700-300h110m-60 90h130M-330-240h70M520-290h130m-90 110h150", "#55636f", 6),
    area("M-800-60H800V0H-800z", "#5cc0d0"),
    ...placed(waterfall(), [-175, -50, 1.06], [420, -50, 1.13], [-490, -50, 1.2]),
    ...placed(things.palm("#3c9468"), [-330, -365, 0.55], [580, -385, -0.6], [185, -335, 0.4]),
    ...placed(things.fern("#2f7a58"), [-340, 0, 1], [215, 0, 0.9], [620, 0, 1.3]),
  ],
};

function crown(boughs: Spot[]): string {
  return boughs.map(([x, y, radius]) => circle(x, y, radius)).join("");
}

function bunting(): Shape[] {
  const flag = (index: number): string =>
    `M${index * 34 + 6} ${Math.round(index * (9 - index) * 2.2 + 4)}h22l-11 24z`;
  return [
    line("M0 0Q170 96 340 0", "#7a5238", 2),
    ...["#e0523f", "#f7c93e", "#38a8b8"].map((colour, first) =>
      area(
        repeated(3, (index) => flag(first + index * 3)),
        colour,
        { glows: true },
      ),
    ),
  ];
}

export const plaza: Scene = {
  sky: ["#6fc3d6", "#fff0d0"],
  nightSky: ["#141538", "#4b3566"],
  sun: [470, -490, 0.9],
  ground: "#d9b27c",
  stone: { colour: "#d0705a", paint: "#f3e2bd", carving: "m16 0h18m-9-9v18m25-9" },
  emblem: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6zM12 12v.01",
  wayside: () => placed(things.hut(), [0, 0, 0.8]),
  shapes: () => [
    billows(-220, 70, "#a4cfa4"),
    ...placed(things.pyramid("#e0a284"), [-480, -130, 1.5], [540, -130, 1.2]),
    area("M-800-130H800V0H-800z", "#ecd2a2"),
    line("M-800-90H800M-800-44H800", "#dfc08a", 3),
    area(
      "M-80-60Q-30-130-28-330Q-60-400-130-430l10-14Q-50-420-8-380V-470h18v92Q60-420 124-440l8 14Q56-400 28-330Q30-130 80-60z",
      "#9a8064",
    ),
    area(
      crown([
        [-150, -440, 52],
        [150, -440, 52],
        [-84, -478, 62],
        [84, -478, 62],
        [0, -510, 68],
      ]),
      "#3f9a62",
    ),
    area(
      crown([
        [-160, -456, 28],
        [-92, -500, 36],
        [-12, -534, 40],
        [74, -500, 36],
        [142, -456, 28],
      ]),
      "#62b872",
    ),
    area(
      crown([
        [-120, -440, 6],
        [-50, -470, 6],
        [30, -490, 6],
        [104, -452, 6],
        [170, -430, 6],
      ]),
      "#ffb0c0",
      { glows: true },
    ),
    ...placed(bunting(), [-360, -390, 1], [20, -390, 1], [-700, -390, 1], [360, -390, 1]),
    line("M-360-392V-40M360-392V-40M-700-392V-40M700-392V-40", "#7a5238", 7),
    ...placed(things.hut(), [-560, -20, 0.9], [470, -16, 1]),
  ],
};

function fireflies(): Shape[] {
  return [
    area(dots(46, [-520, -40], 11), "#f4ff9a", { glows: true, opacity: 0.2 }),
    area(dots(46, [-520, -40], 3), "#fbffc9", { glows: true }),
  ];
}

export const jungle: Scene = {
  sky: ["#5fae8e", "#e2f2b8"],
  nightSky: ["#06181c", "#1b4a44"],
  sun: [-112, -450, 0.8],
  ground: "#3d7a52",
  stone: { colour: "#8fa27c", paint: "#34563a", carving: "m7 0q18-16 36 0q-18 16-36 0h22m21 0" },
  emblem: "M5 4l4 3h6l4-3v10a7 7 0 0 1-14 0zM9 11.5v.01M15 11.5v.01M11 15l1 1.5l1-1.5",
  wayside: () => things.fern("#69b060"),
  shapes: () => [
    line(
      repeated(14, (index) => `M${index * 123 - 790} 0l${(index % 3) * 14 - 14}-640`),
      "#7dbb94",
      20,
    ),
    billows(-230, 90, "#62a87c"),
    line("M-195 0Q-170-300-205-640M205 0Q180-300 215-640M-520 0v-640M560 0l20-640", "#4a5a3c", 54),
    line("M190-400Q130-420 50-412M-520-330q70-10 130-50", "#4a5a3c", 14),
    ...placed(things.owl(), [105, -420, 1.1]),
    line(
      "M-200-520Q-120-430-20-600M-520-500Q-360-330-200-540M210-520Q400-340 570-520",
      "#3f8a52",
      5,
    ),
    { ...billows(-70, 120, "#2c6e4c"), transform: "translate(0 -640) scale(1 -1)" },
    billows(-90, 70, "#3f8c5e"),
    ...placed(
      things.fern("#2c7a50"),
      [-215, 0, 1.5],
      [220, 0, -1.4],
      [-430, 0, 1.9],
      [450, 0, 1.7],
    ),
    ...fireflies(),
  ],
};
