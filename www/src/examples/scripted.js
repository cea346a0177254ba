// @ts-nocheck
const board = document.querySelector("#game mayan-board");
const log = document.querySelector("#game output");

board.addEventListener("move", ({ detail }) => {
  log.textContent = JSON.stringify(detail.move);
});
board.addEventListener("cleared", () => log.append(" ✓"));

document.querySelector("#game button").onclick = () => {
  board.step = 0;
  board.move({ x: 3, y: 0, dir: "left" });
};
