// The backup file's reader, over a storage of its own.

import init from "mayan-puzzle";
import { beforeEach, expect, test, vi } from "vitest";
import { SAMPLE } from "../../www/src/model/work";
import { reload } from "../../www/src/platform/storage";
import { backupIn, restoreBackup, writeBackup } from "../../www/src/state/backup";
import { seeded } from "../random";
import { damaged } from "./damage";

await init();

const storage = new Map();
vi.stubGlobal("localStorage", {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
});

function work(name, moves) {
  const level = { id: 0, title: name, puzzle: { columns: [[1], [1], [], [1]] } };
  return {
    boards: [{ name, draft: SAMPLE, moves: [{ x: 2, y: 1, dir: "right" }], origin: "link" }],
    stored: {
      "play.progress": { both: { moves, unaided: moves > 2 }, [name]: { moves, unaided: true } },
      "play.packs": [{ id: name, pack: { title: name, levels: [level] } }],
      "play.games": [{ key: name, code: "" }],
      "play.seen": [name],
      "play.drafts": [{ id: name, title: name, levels: [level] }],
      "play.draft": { title: name, levels: [level] },
      "contest.program": `// ${name}`,
    },
  };
}

const fileOf = (content) => ({ format: "mayan-boards", version: 1, boards: [], ...content });
const held = () => JSON.parse(writeBackup());

function empty() {
  storage.clear();
  storage.set("mayan.boards", '{"v":1,"data":[]}');
  reload("boards");
}
beforeEach(empty);

test("restoring gives back what was backed up, and a second time adds nothing", () => {
  const file = fileOf(work("mine", 3));
  expect(restoreBackup(file)).toMatchObject({ added: 1, known: 0, left: [], damaged: [] });
  expect(restoreBackup(held())).toMatchObject({ added: 0, known: 1, left: [], damaged: [] });
  expect(held()).toEqual(file);
});

test("whatever a file holds, restoring it takes nothing away", () => {
  const random = seeded(16);
  const mine = work("mine", 3);
  const outcomes = new Set();
  for (let round = 0; round < 600; round++) {
    empty();
    restoreBackup(fileOf(mine));
    let file = fileOf(work("theirs", 2));
    for (let times = random.whole(1, 4); times > 0; times--) file = damaged(file, random);
    const found = backupIn(JSON.stringify(file));
    const restored = found && restoreBackup(found);
    const isPartial = restored && restored.damaged.length + restored.unreadable.length > 0;
    outcomes.add(restored ? (isPartial ? "partly" : "whole") : "refused");

    const { boards, stored } = held();
    const { "play.progress": progress, ...others } = mine.stored;
    expect(boards[0]).toEqual(mine.boards[0]);
    expect(stored["play.progress"].mine).toEqual(progress.mine);
    expect(stored["play.progress"].both.unaided).toBe(true);
    expect(stored["play.progress"].both.moves).toBeLessThanOrEqual(3);
    for (const [key, data] of Object.entries(others)) {
      expect(Array.isArray(data) ? stored[key].slice(0, 1) : stored[key]).toEqual(data);
    }
  }
  expect(outcomes).toEqual(new Set(["whole", "partly", "refused"]));
});

test("a part of the wrong shape is named, and neither stored nor called restored", () => {
  const stored = { "play.progress": [], "play.packs": {}, "play.draft": 1, "contest.program": 1 };
  expect(restoreBackup(fileOf({ stored }))).toMatchObject({
    damaged: Object.keys(stored),
    merged: [],
    left: [],
  });
  expect(held().stored).toEqual({});
});

test("an empty program or draft is no rival to the one that is here", () => {
  restoreBackup(fileOf(work("mine", 3)));
  const stored = { "play.draft": { title: "", levels: [] }, "contest.program": "" };
  expect(restoreBackup(fileOf({ stored }))).toMatchObject({ merged: [], left: [], damaged: [] });
});

test("a file takes 16 MiB, counted in bytes", () => {
  const text = JSON.stringify(fileOf({ note: "长" })).padEnd(2 ** 24 - 2);
  expect(backupIn(text)).toMatchObject({ note: "长" });
  expect(backupIn(`${text} `)).toBe("too-large");
});
