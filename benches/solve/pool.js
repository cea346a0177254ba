// Measures the pool of workers against one thread, on a JSON list of puzzles from standard input.

import assert from "node:assert";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import init, { solve, solveAsync } from "mayan-puzzle";
import { toJson } from "../../pkg/arguments.js";
import { platform } from "../../pkg/platform.js";
import { Assistant, Job } from "../../pkg/wasm/mayan.js";

/** @typedef {import("mayan-puzzle").Puzzle} Puzzle */
/** @typedef {import("mayan-puzzle").Answer} Answer */

const PATIENT = { timeLimitMs: Number.POSITIVE_INFINITY };
const HELPERS = 7;

/**
 * Eight workers take turns on this thread, a step each. With fewer than eight cores, real workers
 * wait for a core while they hold parts, so only this gives the nodes that eight cores would take.
 * @param {Puzzle} puzzle
 * @returns {Answer}
 */
function inLockstep(puzzle) {
  const order = { solve: { puzzle: toJson(puzzle) } };
  const job = new Job(order, 64);
  const helpers = Array.from({ length: HELPERS }, () => new Assistant(order, 2));
  /** @type {Uint32Array[]} */
  let replies = [];
  job.expectHelp();
  while (!job.run(0)) {
    // A reply is read a round after it was asked for, as between real workers.
    replies = helpers.map((helper, index) => {
      helper.receive(replies[index] ?? new Uint32Array());
      const reply = job.exchange(index, helper.news());
      helper.run(0);
      return reply;
    });
  }
  const answer = job.report();
  for (const each of [job, ...helpers]) each.free();
  return answer;
}

/**
 * @param {(puzzle: Puzzle) => Answer | Promise<Answer>} search
 * @param {Answer[]} [right] the answers that it must give
 */
async function measure(search, right) {
  const [answers, started] = [/** @type {Answer[]} */ ([]), performance.now()];
  for (const puzzle of puzzles) answers.push(await search(puzzle));
  const ms = performance.now() - started;
  for (const [index, { moves }] of (right ?? []).entries()) {
    assert.deepEqual(answers[index]?.moves, moves, `puzzle ${index + 1} has another answer`);
  }
  return { answers, ms, nodes: answers.reduce((sum, { nodes }) => sum + nodes, 0) };
}

await init();
/** @type {Puzzle[]} */
const puzzles = JSON.parse(await text(process.stdin));
const one = await measure((puzzle) => solve(puzzle, PATIENT));
console.log(`solve: ${one.ms.toFixed(0)} ms, ${one.nodes} nodes`);

for (const cores of new Set([Math.min(availableParallelism(), 1 + HELPERS), 1 + HELPERS])) {
  platform.cores = () => cores;
  const { ms, nodes } = await measure((puzzle) => solveAsync(puzzle, PATIENT), one.answers);
  const ratios = `${(one.ms / ms).toFixed(2)}x as fast, ${(nodes / one.nodes).toFixed(2)}x the nodes`;
  console.log(`solveAsync, ${cores} workers on ${availableParallelism()} cores: ${ratios}`);
}

const { nodes } = await measure(inLockstep, one.answers);
console.log(`${1 + HELPERS} workers in lockstep: ${(nodes / one.nodes).toFixed(2)}x the nodes`);
