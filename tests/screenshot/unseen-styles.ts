// Artwork that played no part in choosing the recogniser's thresholds, to measure it on. If a
// threshold is ever tuned on these, move them to styles.ts and draw new ones.
import { BLACK, clouds, fraction, hash, hsl, mix, noise, SHAPES, shade, WHITE } from "./paint";
import { bevel, hues } from "./styles";

const { abs, hypot, max, min, sin } = Math;

export const unseen = {
  tiles: {
    trunks(random) {
      const [colours, brass] = [hues(random), hsl(45, 0.6, 0.55)];
      return (kind, x, y) => {
        if (max(abs(x), abs(y)) > 0.97) return undefined;
        if (max(abs(x), abs(y)) > 0.9) return shade(colours[kind], -0.75);
        if (min(abs(x), abs(y)) > 0.65 || hypot(x, y + 0.3) < 0.14) return brass;
        const lid = abs(y + 0.3) < 0.04 ? -0.6 : 0;
        return shade(
          mix(colours[kind], [110, 90, 70], 0.35),
          lid + 0.2 * noise(x * 5 + kind, y * 5),
        );
      };
    },
    glass(random) {
      const [colours, shapes] = [hues(random), random.shuffled(SHAPES)];
      return (kind, x, y) => {
        if (x ** 8 + y ** 8 > 0.85) return BLACK;
        if (shapes[kind](x / 0.55, y / 0.55)) return shade(colours[kind], 0.8);
        return shade(colours[kind], y < -0.2 - 0.3 * x * x ? 0.3 : -0.25 + 0.2 * y);
      };
    },
    dice(random) {
      const [colours, at] = [hues(random), random.whole(0, 999)];
      return (kind, x, y) => {
        if (max(abs(x), abs(y)) > 0.95) return undefined;
        if (max(abs(x), abs(y)) > 0.82) return bevel(colours[kind], x, y);
        const [i, j] = [Math.round(x * 2), Math.round(y * 2)];
        const isPip = hypot(x - i / 2, y - j / 2) < 0.17 && hash(at + kind, abs(3 * i + j)) < 0.6;
        return isPip ? WHITE : colours[kind];
      };
    },
  },
  backgrounds: {
    waves(random) {
      const [sea, high] = [random.colour(), random.between(0.5, 1.7)];
      return (x, y) => shade(sea, 0.35 * fraction(y / high + 0.2 * sin(2.1 * x + y)) - 0.15);
    },
    forest(random) {
      const [mist, bark, at] = [random.colour(), random.colour(), random.whole(0, 999)];
      return (x, y) => {
        if (clouds(at + x, y) > 0.25 + y / 14) return shade(bark, noise(7 * x, 7 * y) / 2);
        return noise(at + 1.7 * x + 0.05 * y, 0) > 0.68 ? shade(bark, -0.4) : mist;
      };
    },
    girders(random) {
      const [sky, steel, span] = [random.colour(), random.colour(), random.between(1.3, 3)];
      const isOn = (along) => fraction(along / span) < 0.07;
      return (x, y) =>
        isOn(x + y) || isOn(x - y) || isOn(y) ? mix(sky, steel, 0.6) : shade(sky, y / 40);
    },
  },
};
