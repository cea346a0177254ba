// Paints seeded screenshots of made-up games. Places are in cells from the board's top left.
import { BLACK, fraction, hash, mix, onDigit, seeded, shade, WHITE } from "./paint";
import { SIZES } from "./score";
import { tuned } from "./styles";
import { asJpeg } from "./variants";

const { abs, floor, max, min } = Math;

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

/** A line of digits, as in a score or a title. */
function lettering(random, left, top, high) {
  const digits = Array.from({ length: random.whole(3, 8) }, () => random.whole(0, 9));
  return (x, y) => {
    const along = (x - left) / (0.8 * high);
    const digit = digits[floor(along)];
    const inked =
      digit !== undefined &&
      onDigit(digit, 1.6 * fraction(along) - 0.8, (2 * (y - top)) / high - 1);
    return inked ? WHITE : undefined;
  };
}

/** Each gives the picture's bounds, and what lies `behind` and `over` the blocks. */
const LAYOUTS = {
  /** No board is drawn: the columns span the screen, with a railing behind and a street below. */
  "move-the-box"(random, { width, rows }, background) {
    const [scenery, ground] = [background(), background()];
    const [haze, iron, kerb] = [random.colour(), random.colour(), random.colour()];
    const [posts, rail] = [random.pick([0.5, 0.83, 1, 1.4]), random.between(0.3, 0.9)];
    const bounds = [0, -random.between(1.5, 4), width, rows + random.between(1, 1.8)];
    const title = lettering(random, 2, bounds[1] + 0.3, 0.5);
    const moves = lettering(random, 1.7, rows + 0.45, 0.45);
    const behind = (x, y) => {
      if (y > rows)
        return moves(x, y) ?? (y < rows + 0.25 ? kerb : shade(ground(2 * x, 2 * y), -0.3));
      const railing =
        y > rows - rail && (y < rows - rail + 0.07 || fraction(x / posts + 0.3) < 0.1);
      return title(x, y) ?? mix(railing ? iron : scenery(x, y + 4), haze, 0.4);
    };
    return { bounds, behind, over: () => undefined };
  },
  /** A well in a busy picture, with a cursor, and perhaps a dim row that is rising into play. */
  "panel-de-pon"(random, size, background, tile) {
    const { width, rows } = size;
    const [inside, outside, rim] = [background(), background(), random.colour()];
    const [dimming, thick] = [random.between(0.2, 0.7), random.between(0.15, 0.4)];
    const risen = random.pick([0, 0, 0.3, 0.6, 0.95]);
    const bounds = [
      -random.between(1, 6),
      -random.between(0.5, 1.5),
      width + random.between(4, 7),
      rows + 1.5,
    ];
    const scores = [1, 3, 5].map((top) => lettering(random, width + 1, top, 0.6));
    const behind = (x, y) => {
      const out = max(-x, x - width, risen - y, y - rows - risen);
      if (out > thick) return scores.some((score) => score(x, y)) ? WHITE : outside(x + 6, y + 2);
      if (out > 0) return shade(rim, abs(out / thick - 0.5) < 0.25 ? 0.5 : -0.4);
      const next =
        y > rows && tile(floor(3 * hash(floor(x), 5)), 2 * fraction(x) - 1, 2 * fraction(y) - 1);
      return next ? shade(next, -0.55) : shade(inside(x, y), -dimming);
    };
    return { bounds, behind, over: randomCursor(random, size) };
  },
  /** A figure in a statement or a blog: a ruled grid on paper, with a caption. */
  mayan(random, size) {
    const { width, rows } = size;
    const [paper, ink] = [shade(random.colour(), 0.92), shade(random.colour(), -0.6)];
    const caption = lettering(random, 1, rows + 0.5, 0.4);
    const bounds = [
      -random.between(0.3, 3),
      -random.between(0.3, 2),
      width + random.between(0.3, 3),
      rows + 1.5,
    ];
    const ruled = (x, y) =>
      max(-x, x - width, -y, y - rows) < 0.02 && min(fraction(x + 0.02), fraction(y + 0.02)) < 0.04;
    return {
      bounds,
      behind: (x, y) => (caption(x, y) ? ink : paper),
      over: (x, y) => (ruled(x, y) ? ink : undefined),
    };
  },
};

/** A random board in one of `styles`, saved as a JPEG, and its truth. `fixed` may give its `game` and `columns`. */
export function screenshot(seed, styles, fixed = {}) {
  const random = seeded(seed);
  const game = fixed.game ?? random.pick(Object.keys(SIZES));
  const size = SIZES[game];
  const columns =
    fixed.columns ?? randomBoard(random, size).map((column) => column.filter(Boolean));
  const names = [random.pick(Object.keys(styles.tiles))];
  const tile = styles.tiles[names[0]](random);
  const background = () => {
    names.push(random.pick(Object.keys(styles.backgrounds)));
    return styles.backgrounds[names.at(-1)](random);
  };
  const { bounds, behind, over } = LAYOUTS[game](random, size, background, tile);
  const scene = (x, y) => {
    const colour = columns[floor(x)]?.[size.rows - 1 - floor(y)];
    const block = colour && tile(colour - 1, 2 * fraction(x) - 1, 2 * fraction(y) - 1);
    return over(x, y) || block || behind(x, y);
  };

  const wide = game === "move-the-box" ? random.between(36, 64) : random.between(20, 44);
  const high = game === "move-the-box" ? wide : wide * random.pick([1, 1, 0.875, 1.1]);
  const width = Math.round((bounds[2] - bounds[0]) * wide);
  const height = Math.round((bounds[3] - bounds[1]) * high);
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++) {
    const at = (d) =>
      scene(bounds[0] + ((i % width) + d) / wide, bounds[1] + (floor(i / width) + d) / high);
    const [a, b] = [at(0.25), at(0.75)];
    for (let c = 0; c < 3; c++) data[4 * i + c] = (a[c] + b[c]) / 2;
  }
  const [left, top] = [-bounds[0] * wide, -bounds[1] * high];
  const frame = [left, top, left + size.width * wide, top + size.rows * high];
  const picture = asJpeg({ width, height, data }, random.whole(40, 90));
  return { picture, truth: { game, columns, frame }, style: names.join(" ") };
}

/** Some styles of tile on some of background, each named with spaces between. */
export function only(tiles, backgrounds) {
  const named = (all, names) =>
    Object.fromEntries(names.split(" ").map((name) => [name, all[name]]));
  return { tiles: named(tuned.tiles, tiles), backgrounds: named(tuned.backgrounds, backgrounds) };
}
