import type { Puzzle } from "mayan-puzzle";

/** One slide to the left clears it. */
export const ONE_MOVE: Puzzle = { columns: [[1], [1], [], [1], []] };

/** The sample in the contest's statement. */
export const SAMPLE: Puzzle = { columns: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]], limit: 3 };

/** A seeded board with no run, every column `height` high. */
export function crowded(width: number, height: number, colours: number, seed = 1): Puzzle {
  let state = seed;
  const columns: number[][] = Array.from({ length: width }, () => []);
  columns.forEach((column, x) => {
    while (column.length < height) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      const [colour, y] = [((state >>> 16) % colours) + 1, column.length];
      const tall = column[y - 1] === colour && column[y - 2] === colour;
      const wide = columns[x - 1]?.[y] === colour && columns[x - 2]?.[y] === colour;
      if (!tall && !wide) column.push(colour);
    }
  });
  return { columns };
}

/** Some answer is soon found, but no test lasts long enough to prove one shortest. */
export const HARD = crowded(7, 7, 6);

/** Its search neither ends nor finds anything while a test lasts. */
export const ENDLESS: Puzzle = { ...crowded(9, 11, 10), limit: 30 };
