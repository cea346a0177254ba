/** Fits a stack's cells to its blocks: the search gives their size and place only roughly. */
import { best, mean, range, sum, thinned } from "./maths";
import { difference, type Pyramid, patchOf, resample } from "./raster";
import type { Stack } from "./stacks";
import { cellsUnder } from "./types";
import { SIDE, STRETCH, viewOf } from "./view";

/** Cells are stretched by 1% at a time, and by 10% at most. */
const STRETCHING = { step: 0.01, most: 10 };
/** A stretch is kept only if it leaves copies at most this share of their difference. */
const WORTHWHILE = 0.85;
const MOST_COMPARED = 32;
const SAMPLES = 10;

export function aligned(pyramid: Pyramid, stack: Stack): Stack {
  return centred(pyramid, fitted(pyramid, fitted(pyramid, stack, "x"), "y"));
}

/** Stretches the cells along an axis for as long as that makes copies of a block more alike. */
function fitted(pyramid: Pyramid, stack: Stack, axis: "x" | "y"): Stack {
  const at = (steps: number): Stack => stretched(stack, axis, 1 + steps * STRETCHING.step);
  const before = unlikeness(pyramid, stack, axis);
  let fit = { steps: 0, unlike: before };
  for (const way of [1, -1]) {
    for (let steps = way; Math.abs(steps) <= STRETCHING.most; steps += way) {
      const unlike = unlikeness(pyramid, at(steps), axis);
      if (unlike >= fit.unlike) break;
      fit = { steps, unlike };
    }
  }
  return fit.unlike < WORTHWHILE * before ? at(fit.steps) : stack;
}

/** The same stack with larger or smaller cells, about the middle of its blocks. */
function stretched(stack: Stack, axis: "x" | "y", factor: number): Stack {
  const middle = mean(cellsUnder(stack.heights).map((cell) => cell[axis] + 0.5));
  if (axis === "x") {
    const across = stack.across * factor;
    const left = stack.left + middle * (stack.across - across);
    return { ...stack, across, left, right: left + stack.heights.length * across };
  }
  const down = stack.down * factor;
  const bottom = stack.bottom - middle * (stack.down - down);
  return { ...stack, down, bottom, top: bottom - Math.max(...stack.heights) * down };
}

/** How much a block typically differs from its best copy in another column (x) or row (y). */
function unlikeness(pyramid: Pyramid, stack: Stack, axis: "x" | "y"): number {
  const blocks = thinned(cellsUnder(stack.heights), MOST_COMPARED).map((cell) => {
    const left = stack.left + (cell.x + 0.1) * stack.across;
    const bottom = stack.bottom - (cell.y + 0.1) * stack.down;
    const frame = {
      left,
      bottom,
      right: left + 0.8 * stack.across,
      top: bottom - 0.8 * stack.down,
    };
    const raster = resample(pyramid, frame, SAMPLES, SAMPLES);
    return { line: cell[axis], patch: patchOf(raster, 0, 0, SAMPLES) };
  });
  return mean(
    blocks.map((block) =>
      blocks
        .filter(({ line }) => line !== block.line)
        .reduce((least, { patch }) => difference(block.patch, patch, least), 0.6),
    ),
  );
}

/** Moves a stack's cells so that the edges in them lie evenly about their middles. */
function centred(pyramid: Pyramid, stack: Stack): Stack {
  const { across, down, heights } = stack;
  const rows = Math.max(...heights);
  const origin = { across, down, left: stack.left - across, top: stack.top - down };
  const { upright, level, raster } = viewOf(pyramid, origin, heights.length + 2, rows + 2);
  const starts = cellsUnder(heights).map(({ x, y }) => ((rows - y) * raster.width + x + 1) * SIDE);
  const shift = (edge: Float32Array, over: number, along: number): number => {
    const strength = (depth: number): number =>
      sum(
        starts.flatMap((start) =>
          [-STRETCH, 0].map((from) =>
            Math.sqrt(edge[start + depth * over + (SIDE / 2 + from) * along]),
          ),
        ),
      );
    const profile = new Map(range(-6, SIDE + 7).map((depth) => [depth, strength(depth)]));
    const at = (depth: number): number => profile.get(depth) ?? 0;
    const peak = Math.max(...profile.values());
    // The edges near the two sides should mirror each other. Their difference is taken as a share
    // of their strength, or any shift that brings both sides onto something flat would win.
    // Adding the strongest edge to it favours sides that are strong as well as even.
    const mismatch = (halves: number): number => {
      const depths = range(-1, 5).map((depth) => depth + (halves >> 1));
      const pairs = depths.map((depth) => [at(depth), at(SIDE + halves - depth)]);
      return (sum(pairs.map(([a, b]) => Math.abs(a - b))) + peak) / (sum(pairs.flat()) || 1);
    };
    return (
      best(range(-8, 9), (halves) => -mismatch(halves) * (1 + Math.abs(halves) / 6)) / (2 * SIDE)
    );
  };
  const [dx, dy] = [shift(upright, 1, raster.width) * across, shift(level, raster.width, 1) * down];
  return {
    ...stack,
    left: stack.left + dx,
    right: stack.right + dx,
    top: stack.top + dy,
    bottom: stack.bottom + dy,
  };
}
