// The scenes of chapters 6 to 10, each from the far distance to the foreground.

import { circle } from "../../draw/surface";
import type { Scene } from "./scene";
import { area, billows, dots, hills, line, placed, repeated } from "./shapes";
import * as things from "./things";

export const cave: Scene = {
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

export const quarry: Scene = {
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

export const heavens: Scene = {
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

export const city: Scene = {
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

export const temple: Scene = {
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
