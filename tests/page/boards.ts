import type { Move, Puzzle } from "mayan-puzzle";

export const SAMPLE_TEXT = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";

export const SAMPLE_MOVES: Move[] = [
  { x: 2, y: 1, dir: "right" },
  { x: 3, y: 1, dir: "right" },
  { x: 3, y: 0, dir: "right" },
];

/** One move clears it. */
export const SIMPLE: Puzzle = { columns: [[1], [1], [], [1], []] };
export const SIMPLE_ROWS = ["11.1."];

/** An answer comes at once, and its proof not in a lifetime. */
export const CROWDED: Puzzle = {
  columns: [
    [4, 5, 4, 5, 3, 5, 6, 7, 6],
    [1, 1, 3, 2, 3, 3, 1, 6, 7],
    [1, 5, 2, 4, 5, 5, 2, 2, 7],
    [4, 2, 1, 1, 3, 2, 3, 3, 6],
    [4, 4, 3, 2, 2, 1, 7, 6, 7],
    [5, 2, 3, 3, 1, 3, 3, 7, 6],
  ],
  rows: 12,
};
