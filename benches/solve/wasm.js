// Times the package on a JSON list of puzzles from standard input; the argument is the time limit.

import { text } from "node:stream/consumers";
import init, { solve, writeMoves } from "mayan-puzzle";

await init();
/** @type {import("mayan-puzzle").Puzzle[]} */
const puzzles = JSON.parse(await text(process.stdin));
const runs = puzzles.map((puzzle) => {
  const started = performance.now();
  const { moves, finished } = solve(puzzle, { timeLimitMs: Number(process.argv[2]) });
  return [performance.now() - started, moves.length > 0 ? writeMoves(moves) : "-1\n", finished];
});
console.log(JSON.stringify(runs));
