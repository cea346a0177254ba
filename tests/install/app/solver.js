import init, { solveAsync } from "mayan-puzzle";

await init();
const { status } = await solveAsync({ columns: [[1], [1], [], [1]] });
document.querySelector("output").append(status);
