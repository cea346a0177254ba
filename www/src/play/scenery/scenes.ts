// The ten places of the campaign, one a chapter, each from the far distance to the foreground.

import { circle } from "../../draw/surface";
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

/** What the frame of the board is built of. */
export interface Stone {
  colour: string;
  /** The painted band under the roof. */
  paint: string;
  /** One repeat of the carving on that band: a relative path, 50 units long. */
  carving: string;
}

export interface Scene {
  /** From the top to the horizon. */
  sky: [string, string];
  nightSky: [string, string];
  /** The sun, or at night the moon, unless it cannot be seen from here. */
  sun?: Spot;
  ground: string;
  stone: Stone;
  /** The chapter's sign: a stroked path in a box of 24 by 24. */
  emblem: string;
  shapes(): Shape[];
  /** What grows or stands beside the trail on the map. */
  wayside(): Shape[];
}

const field: Scene = {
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

const lagoon: Scene = {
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

const falls: Scene = {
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

const plaza: Scene = {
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

const jungle: Scene = {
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

const cave: Scene = {
  sky: ["#3f7f86", "#a9e2cf"],
  nightSky: ["#07161d", "#14494a"],
  ground: "#44606a",
  stone: { colour: "#58ab8c", paint: "#1d4a48", carving: "m13 0l12-9l12 9l-12 9zm37 0" },
  emblem: "M7 4h10l4 6l-9 11l-9-11zM3 10h18M10 4l-2 6l4 11l4-11l-2-6",
  wayside: () => things.crystals("#6fe3b4"),
  shapes: () => {
    const spikes = (width: number, length: number): string =>
      `M-820 0${repeated(Math.ceil(1700 / width), (index) => {
        const long = length * (0.45 + ((index * 7) % 5) / 7);
        return `l${width / 2} ${long}l${width / 2} ${-long}`;
      })}v-90H-820z`;
    return [
      area("M-50-640h90L260 0H-200z", "#f2ffe0", { glows: true, opacity: 0.16 }),
      area(spikes(110, 190), "#4a8a8a", { transform: "translate(0 -560)" }),
      area(spikes(130, 330), "#5fa39a", { transform: "translate(30 -80) scale(1 -1)" }),
      area(spikes(76, 110), "#2f5560", { transform: "translate(0 -580)" }),
      area("M-800-70H800V0H-800z", "#4fd0c0", { glows: true, opacity: 0.55 }),
      area("M-800-640H-600Q-700-330-480 0H-800zM800-640H620Q720-300 500 0H800z", "#2f5560"),
      area("M-330 0l90-330l70-40l70 30L0 0zM60 0l40-310l70-30l60 40L330 0z", "#3d6a72"),
      ...placed(things.crystals("#6fe3b4"), [-165, -355, 0.9], [400, 0, 1.7], [-560, -90, 1.2]),
      ...placed(things.crystals("#c9a0f5"), [160, -325, 0.8], [-390, 0, 1.4], [590, -120, 1]),
      area(dots(40, [-500, -120], 2.5), "#e2fff2", { glows: true, opacity: 0.8 }),
    ];
  },
};

const quarry: Scene = {
  sky: ["#7dbfdc", "#ffe2ac"],
  nightSky: ["#171433", "#613a4e"],
  sun: [20, -470, 1.1],
  ground: "#d29a5c",
  stone: { colour: "#e0a560", paint: "#8f3f26", carving: "m6 8v-16h16v16zm22 0v-16h16v16zm22-8" },
  emblem: "M4 21V10l5-6h6l5 6v11h-5v-8l-3-4l-3 4v8z",
  wayside: things.agave,
  shapes: () => [
    area(
      "M-800 0v-330h170l30 70h150l30-110h150l40 90H60l30-60h190l30 80h140l40-120h170l30 90h110V0z",
      "#e6b092",
    ),
    area(
      "M-290 0l50-300l20-10l14-130h96l16 120l30 20L0 0zM80 0l36-300l14-110h90l20 150l70 260z",
      "#cf8055",
    ),
    line("M-200-400h88M-208-360h100M130-376h90M126-340h98", "#b5683f", 6),
    ...placed(things.birds("#6b4030"), [-70, -480, 0.9], [420, -470, 1.1]),
    hills(-130, 22, 420, 90, "#e3b070"),
    area("M380-40v-170l40-60h110l40 60v170h-56v-100l-28-70h-22l-28 70v100z", "#f0d3a0"),
    line("M380-210h54m82 0h54M380-140h54m82 0h54M424-250h102", "#cfa468", 5),
    hills(-46, 12, 300, 0, "#dba464"),
    ...placed(things.pillar("#f0d3a0"), [-400, -30, 1.3], [-490, -36, 1], [-580, -30, 1.3]),
    ...placed(things.agave(), [-200, 0, 1.1], [210, 0, 1], [330, 0, 0.8], [640, 0, 1.4]),
  ],
};

const heavens: Scene = {
  sky: ["#5f5fb8", "#ffc2a8"],
  nightSky: ["#090a28", "#43307a"],
  sun: [-440, -420, 1.3],
  ground: "#62589a",
  stone: {
    colour: "#9a92cc",
    paint: "#2c2866",
    carving: "m6 0h.1m19-8l8 8l-8 8l-8-8zm19 8h.1m5.8 0",
  },
  emblem: "M15 4a5 5 0 1 0 .01 0zM10 8l-7 7M11.5 12.5L4 20M16 14l-6 7",
  wayside: () => placed(things.pillar("#b4addc"), [0, 0, 0.7]),
  shapes: () => [
    area(dots(70, [-630, -300], 1.8), "#ffffff", { glows: true, opacity: 0.8 }),
    line("M300-520l60 30l50-40l70 20l20 60l-90-80M-640-540l50 50l70-10", "#ffffff", 1.5, {
      glows: true,
      opacity: 0.5,
    }),
    area("M-140-446L40-540L-146-462z", "#fff3d6", { glows: true, opacity: 0.55 }),
    area(circle(-143, -454, 9), "#fffbe8", { glows: true }),
    area("M-800 0v-260l160-90l170 110l200-110l190 70l180-60l260 90l200-110l240 120V0z", "#a58ac0"),
    area("M-260 0Q-100-320 30-330h150Q300-300 480 0z", "#8070b0"),
    ...placed(things.observatory("#e9dcf0"), [105, -326, 0.72]),
    hills(-110, 34, 380, 120, "#7064a6"),
    ...placed(things.pillar("#b4addc"), [-380, -30, 1], [-480, -50, 0.8], [500, -40, 1.1]),
    ...placed(things.torch(), [-310, 0, 1], [330, 0, 1]),
  ],
};

const city: Scene = {
  sky: ["#45aee0", "#e2f8f5"],
  nightSky: ["#08183a", "#22578a"],
  sun: [140, -490, 0.8],
  ground: "#ecd9a8",
  stone: { colour: "#f0e6d2", paint: "#1a9aa8", carving: "m0 8h8v-8h8v-8h18v8h8v8h8m0-8" },
  emblem: "M3 21v-8h5V7h3V3h2v4h3v6h5v8zM10.5 21v-5h3v5",
  wayside: () => placed(things.palm("#2f9a62"), [0, 0, 0.62]),
  shapes: () => [
    ...placed(things.cloud(), [-380, -500, 1.4], [480, -450, 1.1]),
    ...placed(things.pyramid("#b9d2cf", 8), [-110, -290, 0.95], [430, -250, 0.9]),
    ...placed(things.pyramid("#cfdcd0", 6), [90, -290, 0.85], [-430, -260, 0.9]),
    billows(-280, 60, "#5fb084"),
    ...placed(things.pyramid("#eadcbc"), [-580, -170, 1.1], [300, -170, 0.8], [-300, -170, 0.7]),
    billows(-180, 46, "#3f9a6c"),
    area("M-800-140H800V0H-800z", "#35c2cc"),
    hills(-56, 8, 170, 0, "#e9fdfa"),
    hills(-44, 8, 170, 20, "#f5e6bc"),
    ...placed(things.birds("#ffffff"), [20, -500, 0.8]),
    ...placed(
      things.palm("#2f9a62"),
      [-235, 0, 1.9],
      [245, 0, -1.7],
      [560, 0, 1.5],
      [-660, 0, 1.3],
    ),
  ],
};

const temple: Scene = {
  sky: ["#e0704f", "#ffe29a"],
  nightSky: ["#1c0a24", "#8a3038"],
  sun: [-140, -470, 1.1],
  ground: "#5a4450",
  stone: {
    colour: "#4c4458",
    paint: "#e9b83c",
    carving: "m5 8v-16h18v11h-9m13 5h18v-16h-18v9h9m14-1",
  },
  emblem: "M2 21h20v-4h-3v-4h-3V9h-2V5h-4v4H8v4H5v4H2zM12 21v-8",
  wayside: things.torch,
  shapes: () => [
    ...Array.from({ length: 12 }, (_, ray) =>
      area("M0 0L-110-1000h220z", "#fff0b8", {
        opacity: 0.16,
        transform: `translate(0 -470) rotate(${ray * 30 + 15})`,
      }),
    ),
    billows(-230, 120, "#f7bf94"),
    ...placed(things.pyramid("#9a5a50", 7), [0, -20, 2.75]),
    billows(-80, 100, "#ffe2c0"),
    ...placed(things.pillar("#6b5460"), [-480, 0, 2], [480, 0, 2]),
    ...placed(things.torch(), [-480, -292, 0.9], [480, -292, 0.9], [-350, 0, 1.3], [350, 0, 1.3]),
  ],
};

export const SCENES = [
  field,
  lagoon,
  falls,
  plaza,
  jungle,
  cave,
  quarry,
  heavens,
  city,
  temple,
] as const;

/** The scene with a number. The numbers go round, so any pack's chapters have scenes. */
export function sceneAt(number: number): Scene {
  return SCENES[number % SCENES.length] ?? field;
}
