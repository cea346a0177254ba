// The artwork of made-up games. A style takes a random generator and returns a painter.
// Tiles: (kind from 0, x, y from -1 to 1) gives a colour, or nothing where the background shows.
// Backgrounds: (x, y in cells from the board's top left) gives a colour.
import {
  BLACK,
  clouds,
  fraction,
  hash,
  hsl,
  mix,
  noise,
  onDigit,
  SHAPES,
  shade,
  WHITE,
} from "./paint";

const { abs, floor, hypot, max, min, sin } = Math;

export function hues(random) {
  const turn = random.between(0, 360);
  const [saturation, light] = [random.between(0.5, 0.9), random.between(0.42, 0.58)];
  return random.shuffled(
    SHAPES.map((_, i) => hsl(turn + 36 * i, saturation, light + (i % 2) * 0.12)),
  );
}

export const bevel = (colour, x, y) => shade(colour, x + y < 0 ? 0.4 : -0.4);

/** The styles that the recogniser's thresholds were chosen on. */
export const tuned = {
  tiles: {
    panels(random) {
      const [colours, shapes] = [hues(random), random.shuffled(SHAPES)];
      return (kind, u, v) => {
        const [x, y] = [u, v].map((t) => (floor(t * 8) + 0.5) / 8);
        if (max(abs(x), abs(y)) > 0.9) return shade(colours[kind], -0.8);
        if (max(abs(x), abs(y)) > 0.78) return bevel(colours[kind], x, y);
        return shade(colours[kind], shapes[kind](x / 0.62, y / 0.62) ? 0.55 : -0.2);
      };
    },
    crates(random) {
      const shapes = random.shuffled(SHAPES);
      const woods = SHAPES.map(() => hsl(random.between(26, 38), 0.5, random.between(0.45, 0.55)));
      return (kind, x, y) => {
        const edge = max(abs(x), abs(y));
        const wood = shade(woods[kind], (noise(x * 2 + kind * 9, y * 14) - 0.5) * 0.25);
        if (edge > 0.97) return undefined;
        if (edge > 0.9 || abs(edge - 0.7) < 0.03) return shade(wood, -0.55);
        if (edge > 0.7) return shade(wood, 0.12);
        if (shapes[kind](x / 0.6, y / 0.6)) return shade(wood, -0.5);
        return fraction(y * 2) < 0.1 ? shade(wood, -0.3) : wood;
      };
    },
    gems(random) {
      const [colours, shapes] = [hues(random), random.shuffled(SHAPES.slice(0, 6))];
      return (kind, x, y) => {
        const inside = (size) => shapes[kind % 6](x / size, y / size);
        if (!inside(1.02)) return undefined;
        if (!inside(0.88)) return shade(colours[kind], -0.6);
        return shade(colours[kind], 0.6 - 0.8 * min(hypot(x + 0.25, y + 0.3), 1));
      };
    },
    flat(random) {
      const [colours, size] = [hues(random), random.between(0.86, 0.97)];
      return (kind, x, y) => (max(abs(x), abs(y)) < size ? colours[kind] : undefined);
    },
    seamless(random) {
      const colours = hues(random);
      return (kind) => colours[kind];
    },
    numbered(random) {
      const colours = hues(random);
      return (kind, x, y) => {
        if (max(abs(x), abs(y)) > 0.93) return BLACK;
        return onDigit(kind, x / 0.5, y / 0.5) ? BLACK : shade(colours[kind], 0.45);
      };
    },
    stones(random) {
      const [shapes, stone] = [random.shuffled(SHAPES), hsl(random.between(0, 360), 0.12, 0.62)];
      return (kind, x, y) => {
        const edge = (x ** 6 + y ** 6) ** (1 / 6);
        if (edge > 0.96) return undefined;
        if (edge > 0.82) return bevel(stone, x, y);
        const carved = shapes[kind](x / 0.58, y / 0.58);
        return shade(stone, (carved ? -0.5 : 0) + (noise(x * 9, y * 9) - 0.5) * 0.2);
      };
    },
    parcels(random) {
      const colours = hues(random).map((colour) => mix(colour, [170, 130, 80], 0.65));
      const straps = random.shuffled([
        (x) => x,
        (_, y) => y,
        (x, y) => x + y,
        (x, y) => x - y,
        (x, y) => x * y * 4,
      ]);
      return (kind, x, y) => {
        if (max(abs(x), abs(y)) > 0.92) return shade(colours[kind], -0.6);
        return shade(colours[kind], abs(straps[kind % 5](x, y)) < 0.22 ? 0.5 : -0.12 * y);
      };
    },
    balls(random) {
      const colours = hues(random);
      return (kind, x, y) => {
        if (hypot(x, y) > 0.94) return undefined;
        if (hypot(x, y) < 0.45) return onDigit(kind, x / 0.3, y / 0.3) ? BLACK : WHITE;
        return shade(colours[kind], -0.25 * (x + y));
      };
    },
    neon(random) {
      const [colours, shapes] = [hues(random), random.shuffled(SHAPES)];
      return (kind, x, y) => {
        const edge = max(abs(x), abs(y));
        if (edge > 0.94) return undefined;
        return edge > 0.8 || shapes[kind](x / 0.45, y / 0.45)
          ? colours[kind]
          : shade(colours[kind], -0.8);
      };
    },
    sprites(random) {
      const [colours, at] = [hues(random), random.whole(0, 999)];
      return (kind, x, y) => {
        if (max(abs(x), abs(y)) > 0.96) return BLACK;
        if (max(abs(x), abs(y)) > 0.8) return bevel(colours[kind], x, y);
        const inked =
          max(abs(x), abs(y)) < 0.6 && hash(at + 9 * kind + floor(abs(x) * 5), floor(y * 5)) < 0.5;
        return shade(colours[kind], inked ? -0.6 : 0);
      };
    },
    sweets(random) {
      const colours = hues(random);
      return (kind, x, y) => {
        if (x ** 4 + y ** 4 > 0.7) return undefined;
        if (hypot((x + 0.25) / 2, y + 0.5) < 0.14) return WHITE;
        return shade(colours[kind], 0.15 * sin(7 * (x + (kind % 3) * y)) - 0.2 * y);
      };
    },
    cartons(random) {
      const [colours, shapes] = [hues(random), random.shuffled(SHAPES)];
      const card = hsl(random.between(25, 40), 0.45, 0.6);
      return (kind, x, y) => {
        if (max(abs(x), abs(y)) > 0.94) return shade(card, -0.65);
        if (abs(x) < 0.14 && y < -0.5) return shade(card, 0.4);
        const stamped = shapes[kind](x / 0.5, (y - 0.15) / 0.5);
        return stamped
          ? shade(colours[kind], -0.3)
          : shade(mix(card, colours[kind], 0.2), (noise(x * 6, y * 6) - 0.5) * 0.15);
      };
    },
    faces(random) {
      const colours = hues(random);
      return (kind, x, y) => {
        if (hypot(x, y) > 0.98) return undefined;
        const eye = hypot(abs(x) - 0.33, y + 0.2) < 0.13;
        const mouth = abs(x) < 0.4 && abs(y - 0.4 + ((kind % 3) - 1) * x * x) < 0.06;
        return eye || mouth || hypot(x, y) > 0.88 ? shade(colours[kind], -0.75) : colours[kind];
      };
    },
  },
  backgrounds: {
    gradient(random) {
      const [top, bottom] = [random.colour(), random.colour()];
      return (_, y) => mix(top, bottom, y / 13);
    },
    clouds(random) {
      const [a, b, scale, at] = [
        random.colour(),
        random.colour(),
        random.between(0.3, 3),
        random.whole(0, 999),
      ];
      return (x, y) => mix(a, b, clouds(x * scale + at, y * scale));
    },
    slots(random) {
      const [colour, checker] = [random.colour(), random.pick([0, 0.15])];
      return (x, y) => {
        if (min(fraction(x + 0.02), fraction(y + 0.02)) < 0.04) return shade(colour, -0.35);
        return shade(colour, (floor(x) + floor(y)) & 1 ? checker : 0);
      };
    },
    cartoon(random) {
      const sky = random.colour();
      const blobs = Array.from({ length: 14 }, () => ({
        x: random.between(0, 7),
        y: random.between(0, 12),
        size: random.between(0.4, 2.2),
        squash: random.between(0.6, 1.6),
        colour: random.colour(),
      }));
      return (x, y) => {
        for (const blob of blobs) {
          const out = hypot(x - blob.x, (y - blob.y) * blob.squash) - blob.size;
          if (out < 0) return out > -0.07 ? shade(blob.colour, -0.7) : blob.colour;
        }
        return sky;
      };
    },
    bricks(random) {
      const [colour, long, high] = [
        random.colour(),
        random.between(0.7, 1.7),
        random.between(0.3, 0.7),
      ];
      return (x, y) => {
        const along = x / long + floor(y / high) / 2;
        if (fraction(y / high) < 0.12 || fraction(along) < 0.05) return shade(colour, -0.4);
        return shade(colour, (hash(floor(along), floor(y / high)) - 0.5) * 0.25);
      };
    },
    skyline(random) {
      const [sky, wall, wide] = [random.colour(), random.colour(), random.between(0.8, 1.9)];
      return (x, y) => {
        const house = floor(x / wide + 0.3);
        if (y < 1 + 6 * hash(house, 7)) return shade(sky, clouds(x / 2, y) * 0.6);
        const lit =
          fraction(x * 2.7) < 0.5 &&
          fraction(y * 2.2) < 0.5 &&
          hash(floor(x * 2.7), floor(y * 2.2)) < 0.6;
        return lit ? [235, 215, 140] : shade(wall, -0.5 * hash(house, 3));
      };
    },
    planks(random) {
      const [wood, wide] = [
        hsl(random.between(20, 40), 0.4, random.between(0.2, 0.5)),
        random.between(0.6, 1.5),
      ];
      return (x, y) =>
        shade(
          wood,
          fraction(x / wide) < 0.05
            ? -0.5
            : (noise(x * 12, y * 0.8 + floor(x / wide) * 5) - 0.5) * 0.35,
        );
    },
    wallpaper(random) {
      const [paper, shape, repeat] = [
        random.colour(),
        random.pick(SHAPES),
        random.pick([0.5, 0.8, 1.3, 2]),
      ];
      return (x, y) =>
        shade(
          paper,
          shape(fraction(x / repeat) * 3 - 1.5, fraction(y / repeat) * 3 - 1.5) ? 0.3 : 0,
        );
    },
    rays(random) {
      const [a, b, across, down] = [
        random.colour(),
        random.colour(),
        random.between(0, 6),
        random.between(0, 8),
      ];
      return (x, y) => (sin(12 * Math.atan2(x - across, y - down)) > 0 ? a : b);
    },
    hills(random) {
      const [sky, grass, at] = [random.colour(), random.colour(), random.whole(0, 999)];
      return (x, y) => {
        const ridge = [3, 2, 1].find((far) => y > 2.5 * far + 3 * noise(at + x / 2, 9 * far) - 1);
        return ridge
          ? shade(grass, 0.25 - 0.2 * ridge + 0.15 * noise(9 * x, 9 * y))
          : shade(sky, clouds(x, 2 * y) / 2);
      };
    },
    stars(random) {
      const glow = random.colour();
      return (x, y) =>
        hash(floor(x * 9), floor(y * 9)) < 0.03
          ? WHITE
          : shade(glow, min(clouds(x / 2, y / 2) - 1, -0.3));
    },
    stripes(random) {
      const [colour, wide, slope] = [
        random.colour(),
        random.between(0.4, 1.6),
        random.between(-1.5, 1.5),
      ];
      return (x, y) => shade(colour, fraction((x + slope * y) / wide) < 0.5 ? 0.2 : -0.1);
    },
    marble(random) {
      const [a, b, at] = [random.colour(), random.colour(), random.whole(0, 999)];
      return (x, y) => mix(a, b, abs(sin(x + y + 9 * clouds(at + x * 0.7, y * 0.7))) ** 0.5);
    },
  },
};
