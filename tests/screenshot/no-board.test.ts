// Pictures that show no board. ROUNDS asks for more of each kind, and SEED for others.
import { expect, test } from "vitest";
import { choose } from "../../www/src/dialogs/picture/weigh";
import { hash, painted, seeded } from "./paint";
import { read } from "./score";
import { tuned } from "./styles";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const SEED = Number(process.env.SEED ?? 1);
const { floor } = Math;

/** Each makes a painter, which gives a pixel's colour. */
const KINDS = {
  flat:
    (_, [colour]) =>
    () =>
      colour,
  noise(random, colours) {
    const grain = random.pick([1, 2, 5]);
    return (x, y) => colours[floor(colours.length * hash(floor(x / grain), floor(y / grain)))];
  },
  stripes(random, colours) {
    const [wide, [a, b]] = [
      random.between(1, 50),
      random.pick([
        [1, 0],
        [0, 1],
        [1, 1],
        [1, 0.1],
      ]),
    ];
    return (x, y) => colours[floor((a * x + b * y) / wide) % colours.length];
  },
  chequers(random, colours) {
    const side = random.between(4, 50);
    return (x, y) => colours[(floor(x / side) + floor(y / side)) % 2];
  },
  scenery(random) {
    const [paint, cell] = [
      random.pick(Object.values(tuned.backgrounds))(random),
      random.between(15, 40),
    ];
    return (x, y) => paint(x / cell, y / cell);
  },
};

const SIZES = [
  [1, 1],
  [1, 2000],
  [2000, 2],
  [7, 9],
  [60, 90],
];

const FRAMES = [
  { left: 0, top: 0, right: 60, bottom: 90, width: 9, rows: 12 },
  { left: 0, top: 0, right: 60, bottom: 90, width: 1, rows: 1 },
  { left: 5, top: 5, right: 5, bottom: 5, width: 5, rows: 7 },
  { left: -50, top: 80, right: 500, bottom: 81, width: 1, rows: 12 },
];

async function expectNothingAccepted(picture, framed?) {
  for (const board of await read(picture, framed)) {
    const { reading, doubts } = choose(board);
    for (const column of reading.cells) expect(column.map(Math.sign).join("")).toMatch(/^1*0*$/);
    expect(doubts).not.toEqual([]);
  }
}

const cases = Object.keys(KINDS).flatMap((kind) =>
  Array.from({ length: ROUNDS }, (_, round) => ({ kind, seed: SEED + round })),
);

test.for(cases)(
  "$kind, seed $seed: no error, no floating block, and no board unasked",
  async ({ kind, seed }) => {
    const random = seeded(seed);
    const colours = Array.from({ length: random.whole(2, 6) }, random.colour);
    const paint = KINDS[kind](random, colours);
    await expectNothingAccepted(painted(random.whole(100, 320), random.whole(100, 400), paint));
    const odd = painted(...SIZES[seed % SIZES.length], paint);
    for (const framed of [undefined, ...FRAMES]) await expectNothingAccepted(odd, framed);
  },
);
