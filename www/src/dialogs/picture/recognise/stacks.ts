/** Finds stacks: columns of blocks that stand side by side on one floor. */
import { best, range, share, sum, thinned } from "./maths";
import type { Lead, Pitch } from "./pitch";
import { blur, type Pyramid } from "./raster";
import type { Point } from "./repeats";
import { type Survey, surveyOf } from "./survey";
import { type Frame, LARGEST, MOVE_THE_BOX, RUN } from "./types";
import { outlineOf, SIDE, type View, viewOf } from "./view";

/** The frame is around its blocks. */
export interface Stack extends Pitch, Frame {
  /** The height of each column, of which the first and the last have blocks. */
  readonly heights: readonly number[];
  readonly score: number;
}

/** How many cells around the middle of a crowd of repeats are looked at. */
const REACH = { across: 7, down: 11 };
const PHASES = 3;
const MOST_PLACES = 5;

/** Stacks that stand inside `within`, the most convincing first. Many are views of the same. */
export function stacksIn(pyramid: Pyramid, leads: readonly Lead[], within: Frame): Stack[] {
  const searches = leads.map((lead) => search(pyramid, lead, within));
  const found = searches.map((places) => places.next().value ?? []);
  const top = (stacks: readonly Stack[]): number =>
    Math.max(0, ...stacks.map(({ score }) => score));
  // Only the pitches that did best at their first place are followed to the others.
  const bar = top(found.flat()) / 2;
  const more = searches.flatMap((places, i) =>
    top(found[i]) >= bar || i === 0 ? [...places] : [],
  );
  return [...found, ...more].flat().sort((a, b) => b.score - a.score);
}

/** The stacks at each place where the lead's points crowd, the most crowded first. */
function* search(pyramid: Pyramid, lead: Lead, within: Frame): Generator<Stack[], undefined> {
  const { across, down } = lead;
  const near = (a: Point, b: Point): boolean =>
    Math.abs(a.x - b.x) < 3 * across && Math.abs(a.y - b.y) < 4 * down;
  let points = thinned(lead.points, 300);
  for (let place = 0; place < MOST_PLACES && points.length >= 3; place++) {
    const middle = best(points, (a) => points.filter((b) => near(a, b)).length);
    const left = Math.max(middle.x - (REACH.across + 1) * across, within.left - 2 * across);
    const top = Math.max(middle.y - (REACH.down + 1) * down, -2 * down);
    const right = Math.min(middle.x + (REACH.across + 1) * across, within.right + across);
    const bottom = Math.min(middle.y + (REACH.down + 1) * down, within.bottom + down);
    const [columns, rows] = [(right - left) / across, (bottom - top) / down].map(Math.ceil);
    const view = viewOf(pyramid, { across, down, left, top }, columns, rows);
    const soft = blur(view.raster);
    const crowd = points.filter((point) => near(point, middle));
    yield phasesOf(view, crowd).flatMap((phase) =>
      stackOf(view, surveyOf(view, soft, phase), within, middle).map((stack) => ({
        ...stack,
        score: stack.score * phase.weight,
      })),
    );
    points = points.filter((point) => !near(point, middle));
  }
}

/** Where cells start, in samples, and how well that does beside the best phase. */
interface Phase extends Point {
  readonly weight: number;
}

/** Where cells may start: so that the points fall in well outlined ones. */
function phasesOf(view: View, points: readonly Point[]): Phase[] {
  const { width, height } = view.raster;
  const outlines = new Float32Array(width * height).fill(-1);
  const scores = new Float32Array(SIDE * SIDE);
  for (const point of points) {
    const px = Math.floor(((point.x - view.left) * SIDE) / view.across);
    const py = Math.floor(((point.y - view.top) * SIDE) / view.down);
    for (let y = Math.max(py - SIDE + 1, 2); y <= Math.min(py, height - SIDE - 3); y++) {
      for (let x = Math.max(px - SIDE + 1, 2); x <= Math.min(px, width - SIDE - 3); x++) {
        if (outlines[y * width + x] < 0) outlines[y * width + x] = outlineOf(view, x, y) ** 2;
        scores[(y % SIDE) * SIDE + (x % SIDE)] += outlines[y * width + x];
      }
    }
  }
  const apart = (a: number, b: number): number => Math.min(Math.abs(a - b), SIDE - Math.abs(a - b));
  const phases: Phase[] = [];
  const top = Math.max(...scores) || 1;
  for (const at of range(0, scores.length).sort((a, b) => scores[b] - scores[a])) {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    if (phases.every((other) => Math.max(apart(other.x, x), apart(other.y, y)) > 3)) {
      if (phases.push({ x, y, weight: Math.sqrt(scores[at] / top) }) === PHASES) break;
    }
  }
  return phases;
}

/** The height at which a column's evidence, added up from the floor, is greatest. */
export function heightOf(evidence: readonly number[]): { height: number; score: number } {
  let tallest = { height: 0, score: 0 };
  let score = 0;
  evidence.forEach((value, index) => {
    score += value;
    if (score > tallest.score) tallest = { height: index + 1, score };
  });
  return tallest;
}

/** Some neighbouring columns of a survey, each with its blocks from the floor up. */
interface Span {
  readonly first: number;
  readonly floor: number;
  readonly heights: readonly number[];
  readonly evidence: number;
}

/** The stack with the most evidence, of those inside `within` that `point` could belong to. */
function stackOf(view: View, survey: Survey, within: Frame, point: Point): Stack[] {
  const { across, down } = view;
  const corner = survey[0]?.[0];
  if (!corner) return [];
  const leftOf = (column: number): number => view.left + (corner.x / SIDE + column) * across;
  const bottomOf = (row: number): number => view.top + (corner.y / SIDE + row + 1) * down;
  const spans = range(0, survey[0].length)
    .filter(
      (floor) => bottomOf(floor) - down / 2 < within.bottom && bottomOf(floor) + 2 * down > point.y,
    )
    .flatMap((floor) => spansOn(survey, floor))
    .filter(({ first, heights }) => {
      const [left, right] = [leftOf(first), leftOf(first + heights.length)];
      const isInside = left + across / 2 > within.left && right - across / 2 < within.right;
      return isInside && point.x > left - 3 * across && point.x < right + 3 * across;
    });
  if (spans.length === 0) return [];
  const span = best(spans, ({ evidence }) => evidence);
  const { first, floor, heights, evidence } = span;
  const blocks = sum(heights);
  // Clear blocks count for more than many, and large ones for more than letters of a text.
  const score =
    (evidence / blocks) ** 2 * Math.sqrt(blocks * across) * isolation(survey, span) ** 2;
  const bottom = bottomOf(floor);
  const frame = {
    left: leftOf(first),
    right: leftOf(first + heights.length),
    top: bottom - Math.max(...heights) * down,
    bottom,
  };
  return [{ ...frame, across, down, heights, score }];
}

function spansOn(survey: Survey, floor: number): Span[] {
  const columns = survey.map((column) => {
    const upward = column.slice(Math.max(floor + 1 - LARGEST.rows, 0), floor + 1).reverse();
    return heightOf(upward.map(({ evidence }) => evidence));
  });
  const ends = range(0, columns.length).filter((index) => columns[index].height > 0);
  return ends.flatMap((first) =>
    ends
      .filter((last) => last >= first && last < first + LARGEST.width)
      .flatMap((last) => {
        const part = columns.slice(first, last + 1);
        const heights = part.map(({ height }) => height);
        // Gaps, and more columns than any of the games has, count against it.
        const gaps = heights.filter((height) => height === 0).length;
        const extra = Math.max(heights.length - MOVE_THE_BOX.width, 0);
        const evidence = sum(part.map(({ score }) => score)) - gaps / 8 - extra / 2;
        return evidence > 0.4 && sum(heights) >= RUN ? [{ first, floor, heights, evidence }] : [];
      }),
  );
}

/** From 0 to 1, how few of the cells around a stack look like blocks. Bricks go on in every direction. */
function isolation(survey: Survey, { first, floor, heights }: Span): number {
  const last = heights.length - 1;
  const around = [
    ...heights.flatMap((height, i) =>
      [1, 2].map((above) => survey[first + i][floor - height - above + 1]),
    ),
    ...heights.map((_, i) => survey[first + i][floor + 2]),
    ...range(0, heights[0]).map((y) => survey[first - 1]?.[floor - y]),
    ...range(0, heights[last]).map((y) => survey[first + last + 1]?.[floor - y]),
  ];
  return 1 - share(around, (square) => square?.evidence > 0);
}
