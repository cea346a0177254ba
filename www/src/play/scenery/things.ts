// The plants, animals and buildings of the scenes. Each stands on its own origin.

import { circle } from "../../draw/surface";
import { area, darker, lighter, line, repeated, type Shape } from "./shapes";

const LAMP = "#ffd873";

export function cloud(colour = "#ffffff"): Shape[] {
  const d = "M-70 0a20 20 0 0 1 8-38a30 30 0 0 1 52-20a26 26 0 0 1 46 14a23 23 0 0 1 30 44z";
  return [area(d, colour, { opacity: 0.85 })];
}

export function birds(colour: string): Shape[] {
  const wings = "q7-8 14 0q7-8 14 0";
  return [line(`M0 0${wings}M40-20${wings}M-26-30${wings}`, colour, 2.5)];
}

export function maize(): Shape[] {
  const leaves =
    "M0-20Q-26-62-54-34Q-24-46 0-10M0-44Q28-88 56-58Q26-70 0-34" +
    "M0-72Q-22-112-46-92Q-20-98 0-62M0-92Q18-128 38-114Q16-116 0-82";
  return [
    line("M0 0V-128", "#4c8a33", 5),
    area(leaves, "#5fa63c"),
    area("M2-46q-2-30 16-40q10 20-16 40z", "#f7c93e"),
    line("M0-128v-18M0-128l-10-13M0-128l10-13", "#dfb04a", 3),
  ];
}

export function hut(): Shape[] {
  return [
    area("M-52 0v-52h104V0z", "#f6e7c6"),
    area("M-52 0v-12h104V0z", "#c9683f"),
    area("M-12 0v-36h24V0z", "#f0a63c", { glows: true }),
    area("M-70-44l36-66h68l36 66z", "#c99647"),
    line("M-56-64h112M-46-84h92M-36-110h72", "#a5722f", 4),
  ];
}

export function tree(leaves: string): Shape[] {
  return [
    line("M0 0V-70M0-40l20-24", "#6d4a32", 10),
    area(circle(-30, -80, 32) + circle(32, -84, 34) + circle(0, -112, 40), leaves),
    area(circle(-12, -122, 22) + circle(-38, -88, 15), lighter(leaves, 0.16)),
  ];
}

/** Leaves that fan out from one point. */
export function fern(colour: string): Shape[] {
  return [-72, 68, -42, 38, -8].map((turn, index) =>
    area("M0 0Q-26-56 4-104Q20-50 0 0z", index % 2 ? colour : lighter(colour, 0.14), {
      transform: `rotate(${turn})`,
    }),
  );
}

export function palm(leaves: string): Shape[] {
  const fronds = [-160, -125, -85, -45, -8, 28, 165].map((turn, index) =>
    area("M0 0Q44-34 92 12Q44-8 0 0z", index % 2 ? leaves : lighter(leaves, 0.16), {
      transform: `translate(24 -190) rotate(${turn})${Math.abs(turn) > 90 ? " scale(1 -1)" : ""}`,
    }),
  );
  return [area("M-8 0Q-4-110 20-190h8Q10-110 9 0z", "#8a6242"), ...fronds];
}

export function reeds(): Shape[] {
  return [
    line("M0 0q-2-60-14-104M8 0q2-70 6-130M16 0q6-50 22-86M-8 0q-8-30-26-54", "#3f8a62", 4),
    line("M-14-104l-5-18M14-130v-20M38-86l7-15", "#7a4d2e", 9),
  ];
}

export function lily(): Shape[] {
  return [
    area("M0 0l34-7a38 11 0 1 0 3 10z", "#4fae72"),
    area("M-8-3q-16-4-18-18q10 2 13 8q0-12 5-18q6 6 6 18q4-6 13-8q-2 14-19 18z", "#ffc4dc"),
  ];
}

export function crystals(colour: string): Shape[] {
  const prism = (transform: string): Shape[] => [
    area("M-13 0v-70L0-92l13 22V0z", colour, { glows: true, transform }),
    area("M0 0v-92l13 22V0z", darker(colour, 0.25), { glows: true, transform }),
  ];
  return ["rotate(-30) scale(.7)", "rotate(27) scale(.78)", ""].flatMap(prism);
}

export function agave(): Shape[] {
  return [-70, 70, -45, 45, -20, 20, 0].map((turn, index) =>
    area("M-7 0L0-66L7 0z", index % 4 < 2 ? "#4f8f7a" : "#6cab90", {
      transform: `rotate(${turn})`,
    }),
  );
}

export function pillar(stone: string): Shape[] {
  return [
    area("M-18 0v-130h36V0zM-26-130v-16h52v16zM-26 0v-12h52V0z", stone),
    area("M6-12v-118h12v118z", darker(stone, 0.15)),
    line("M-17-50h34M-17-90h34", darker(stone), 2),
  ];
}

export function torch(): Shape[] {
  return [
    area(circle(0, -92, 40), LAMP, { glows: true, opacity: 0.16 }),
    area("M-16 0l8-56l-16-18h48l-16 18l8 56z", "#4a3c48"),
    area("M-14-74q-10-20 8-34q0 10 6 10q4-10 2-24q26 26 12 48z", "#ff9436", { glows: true }),
    area("M-6-74q-4-10 6-20q10 10 6 20z", LAMP, { glows: true }),
  ];
}

export function owl(): Shape[] {
  return [
    area("M-20-58l12 7h16l12-7v34a20 24 0 0 1-40 0z", "#8a6748"),
    area("M-11-16a11 12 0 1 1 22 0a11 14 0 0 1-22 0z", "#c9a87c"),
    area(circle(-9, -39, 8) + circle(9, -39, 8), LAMP, { glows: true }),
    area(`${circle(-9, -39, 3.5)}${circle(9, -39, 3.5)}M-3-33h6l-3 7z`, "#2b2018"),
  ];
}

/** A stepped pyramid, 200 wide, with a stair and a temple on top. */
export function pyramid(stone: string, tiers = 5): Shape[] {
  const inset = 68 / tiers;
  const top = -20 * tiers;
  const tier = (index: number): string => {
    const half = 100 - index * inset;
    return `M${-half} ${-20 * index}l5-20H${half - 5}l5 20z`;
  };
  const ledge = (index: number): string =>
    `M${index * inset - 96} ${-20 * index - 14}H${96 - index * inset}`;
  return [
    area(repeated(tiers, tier), stone),
    line(repeated(tiers, ledge), darker(stone, 0.14), 2.5),
    area(`M-22 0L-12 ${top}h24L22 0z`, lighter(stone, 0.3)),
    line(
      repeated(tiers * 3, (step) => `M-10 ${-3 - step * 6.6}h20`),
      stone,
      1.6,
    ),
    area(`M-26 ${top}v-24h-4v-8h12v-10h36v10h12v8h-4v24z`, lighter(stone, 0.12)),
    area(`M-7 ${top}v-18h14v18z`, "#f0a63c", { glows: true }),
  ];
}

/** The round tower from which the Maya watched Venus. */
export function observatory(stone: string): Shape[] {
  return [
    area("M-120 0v-30h20v-28h200v28h20V0z", darker(stone, 0.14)),
    area("M-56-58v-54h-6v-10h20v-24a42 44 0 0 1 84 0v24h20v10h-6v54z", stone),
    area("M-18 0l6-58h24l6 58z", lighter(stone, 0.2)),
    area("M-9-58v-32h18v32zM-22-140v-14h9v14zM13-140v-14h9v14z", LAMP, { glows: true }),
  ];
}
