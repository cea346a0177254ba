// Artwork that played no part in choosing the recogniser's thresholds, to measure it on. If a
// threshold is ever tuned on these, move them to styles.ts and draw new ones.
import { BLACK, clouds, fraction, hash, hsl, mix, noise, SHAPES, shade, WHITE } from "./paint";
import { bevel, hues } from "./styles";

const { abs, floor, hypot, max, min, sin } = Math;

export const unseen = {
  tiles: {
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
