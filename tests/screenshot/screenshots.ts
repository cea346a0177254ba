// Makes seeded screenshots of made-up games, and scores what is read from them.
import jpeg from "jpeg-js";
import { BLACK, fraction, seeded, shade, WHITE } from "./paint";

const SIZES = [
  { width: 5, rows: 7 },
  { width: 7, rows: 9 },
  { width: 6, rows: 12 },
];

/** A settled board with no run and at least three blocks of each colour. */
function randomBoard(random, { width, rows }) {
  const fill = random.pick([0.15, 0.25, 0.4, 0.6, 0.9]);
  for (;;) {
    const heights = Array.from({ length: width }, () =>
      fill < 0.5 && random.next() < 0.2
        ? 0
        : Math.min(Math.round(rows * fill * random.between(0.5, 1.5)), rows),
    );
    const blocks = heights.reduce((a, b) => a + b);
    const colours = random.whole(2, Math.max(2, Math.min(10, blocks / 4)));
    const bag = random.shuffled(Array.from({ length: blocks }, (_, i) => 1 + (i % colours)));
    const cells = heights.map(() => Array(rows).fill(0));
    const placed = heights.every((height, x) =>
      cells[x].slice(0, height).every((_, y) => {
        const below = (c) => cells[x][y - 1] === c && cells[x][y - 2] === c;
        const beside = (c) => cells[x - 1]?.[y] === c && cells[x - 2]?.[y] === c;
        const next = bag.findIndex((c) => !below(c) && !beside(c));
        if (next >= 0) [cells[x][y]] = bag.splice(next, 1);
        return next >= 0;
      }),
    );
    if (placed && blocks >= 6) return cells;
  }
}

/** Nothing, brackets around two cells, or a pointer over one. */
function randomCursor(random, { width, rows }) {
  const [left, top] = [random.whole(0, width - 2), rows - random.whole(1, 4)];
  const brackets = (x, y) => {
    if (x < left - 0.06 || x > left + 2.06 || Math.abs(y - top - 0.5) > 0.56) return undefined;
    const [u, v] = [Math.abs(fraction(x) - 0.5), Math.abs(y - top - 0.5)];
    return Math.max(u, v) > 0.38 && Math.min(u, v) > 0.2 ? WHITE : undefined;
  };
  const pointer = (x, y) => {
    const [u, v] = [x - left - 0.45, y - top - 0.45];
    const depth = Math.min(u, (v - u) * 0.7, 0.65 - v - 0.3 * u);
    if (depth < 0) return undefined;
    return depth < 0.04 ? BLACK : WHITE;
  };
  return random.pick([() => undefined, brackets, pointer]);
}

/** A JPEG of a random board in one of `styles`, with a carelessly drawn frame around it. */
export function screenshot(seed, styles) {
  const random = seeded(seed);
  const size = random.pick(SIZES);
  const cells = randomBoard(random, size);
  const [tiles, background] = [styles.tiles, styles.backgrounds].map((all) =>
    random.pick(Object.keys(all)),
  );
  const tile = styles.tiles[tiles](random);
  const behind = styles.backgrounds[background](random);
  const cursor = randomCursor(random, size);
  const dimming = random.between(0, 0.15);
  const scene = (x, y) => {
    const colour = cells[Math.floor(x)]?.[size.rows - 1 - Math.floor(y)];
    const block = colour && tile(colour - 1, 2 * fraction(x) - 1, 2 * fraction(y) - 1);
    const seen = cursor(x, y) || block || (y > size.rows ? [70, 60, 55] : behind(x, y));
    return shade(seen, -dimming * Math.hypot(x / size.width - 0.5, y / size.rows - 0.5));
  };

  const wide = random.between(18, 56);
  const high = wide * random.pick([1, 1, 1, 0.875, 1.1]);
  const [left, top] = [random.between(0.3, 1) * wide, random.between(0.3, 1) * high];
  const [right, bottom] = [left + size.width * wide, top + size.rows * high];
  const [width, height] = [Math.round(right + wide / 2), Math.round(bottom + high / 2)];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    const at = (d) =>
      scene(((i % width) + d - left) / wide, (Math.floor(i / width) + d - top) / high);
    const [a, b] = [at(0.25), at(0.75)];
    for (let c = 0; c < 3; c++) data[4 * i + c] = (a[c] + b[c]) / 2;
  }
  const file = jpeg.encode({ width, height, data }, random.whole(30, 90)).data;

  const slip = (cell) => random.between(-0.2, 0.2) * cell;
  const frame = {
    left: left + slip(wide),
    top: top + slip(high),
    right: right + slip(wide),
    bottom: bottom + slip(high),
  };
  return {
    file,
    frame,
    size,
    cells,
    exact: { left, top, right, bottom },
    style: `${tiles} on ${background}`,
  };
}

/** The number of cells to correct, once each colour read is paired with a true one. */
export function mistakes(read, truth) {
  const counts = new Map();
  const [ours, theirs] = [read.flat(), truth.flat()];
  ours.forEach((colour, i) => {
    const pair = colour * 16 + theirs[i];
    if (colour && theirs[i]) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  });
  const names = new Map([[0, 0]]);
  for (const [pair] of [...counts].sort((a, b) => b[1] - a[1])) {
    if (!names.has(pair >> 4) && ![...names.values()].includes(pair & 15))
      names.set(pair >> 4, pair & 15);
  }
  return ours.filter((colour, i) => names.get(colour) !== theirs[i]).length;
}
