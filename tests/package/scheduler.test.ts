// A worker's inside, on this thread, with its turns given by hand.

import init from "mayan-puzzle";
import { expect, test } from "vitest";
import { compiled } from "../../pkg/module.js";
import { scheduler } from "../../pkg/scheduler.js";
import { ENDLESS, ONE_MOVE } from "./boards";

await init();

const start = (id: number, puzzle) => ({
  type: "start",
  id,
  order: { solve: { puzzle: JSON.stringify(puzzle) } },
  memoryMiB: 8,
  expectsHelp: false,
});

test("a job whose stop is already on its way gets no slice", () => {
  const [replies, turns] = [[], []];
  const handle = scheduler(
    (reply) => replies.push(reply),
    (turn) => turns.push(turn),
  );
  handle({ type: "load", module: compiled() });
  for (let id = 1; id <= 300; id++) {
    handle(start(id, ENDLESS));
    handle({ type: "stop", id });
  }
  handle(start(301, ONE_MOVE));
  while (turns.length > 0) turns.shift()();

  expect(replies.filter(({ type }) => type === "done")).toHaveLength(301);
  expect(replies.filter(({ report }) => report)).toMatchObject([{ id: 301, type: "done" }]);
});
