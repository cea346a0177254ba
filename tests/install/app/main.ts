import init, { type Answer, MayanError, type Puzzle, solve, solveAsync } from "mayan-puzzle";

const puzzle: Puzzle = { columns: [[1], [1], [], [1], []] };

await init();
const worker = new Worker(new URL("./own-worker.ts", import.meta.url), { type: "module" });
const fromWorker = new Promise<Answer[]>((resolve) => {
  worker.onmessage = (event) => resolve(event.data);
});
worker.postMessage(puzzle);
const answers = [solve(puzzle), await solveAsync(puzzle), ...(await fromWorker)];
const words: string[] = answers.map(({ moves }) => moves.map(({ dir }) => dir).join());

try {
  // @ts-expect-error The types are real: they know the goals.
  solve({ ...puzzle, goal: "longest" });
} catch (error) {
  if (error instanceof MayanError) words.push(error.code);
}
document.querySelector("output")?.append(words.join(" "));
