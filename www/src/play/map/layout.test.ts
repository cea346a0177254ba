import { expect, test } from "vitest";
import { layOutTrail } from "./layout";

test("at any width, stones are on the map and do not touch", () => {
  for (let width = 260; width <= 2000; width += 29) {
    const { stones, height } = layOutTrail(20, width);
    for (const [index, { x, y }] of stones.entries()) {
      expect(x > 26 && x < width - 26 && y < height - 26).toBe(true);
      const gaps = stones.slice(0, index).map((other) => Math.hypot(other.x - x, other.y - y));
      expect(Math.min(...gaps)).toBeGreaterThan(70);
    }
  }
});
