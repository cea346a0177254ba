import init, { solve, solveAsync } from "mayan-puzzle";

self.onmessage = async ({ data }) => {
  await init();
  self.postMessage([solve(data), await solveAsync(data)]);
};
