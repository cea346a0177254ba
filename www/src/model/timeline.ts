import {
  type Block,
  type Cell,
  type Move,
  type Puzzle,
  type ReplayEvent,
  simulate,
  toDraft,
} from "mayan-puzzle";

export interface Size {
  width: number;
  rows: number;
}

/** Columns from the left, each bottom-up and as long as the board is tall; 0 is empty. */
export type Cells = number[][];

/** A block at an instant. Its place is in cells, and fractional while it moves. */
export interface Sprite extends Block {
  /** How far it is raised off the board, from 0 to 1. */
  lift: number;
  /** How far it has cleared, from 0 to 1. */
  burst: number;
  /** How hard it is landing, from 0 to 1. */
  squash: number;
  /** The round of the cascade, as in `Phase`. */
  round: number;
}

/** One event, when it happens, and the blocks as they stand before it. */
export interface Phase {
  start: number;
  end: number;
  event: ReplayEvent;
  blocks: Block[];
  /** The clears of its move so far, itself included: 2 or more is a cascade. */
  round: number;
}

/** A replay laid out in time, in milliseconds at normal speed. */
export interface Timeline {
  size: Size;
  moves: Move[];
  /** `stops[i]` is the time at which `i` moves have been played and the board is at rest. */
  stops: number[];
  duration: number;
  phases: Phase[];
  /** The blocks at each stop. */
  rests: Block[][];
}

const SLIDE_MS = 240;
const CLEAR_MS = 460;
const LANDING_MS = 110;
/** Under steady gravity a fall of `n` cells takes √n times as long as a fall of one. */
const ONE_CELL_FALL_MS = 150;

function fallTime(cells: number): number {
  return Math.round(ONE_CELL_FALL_MS * Math.sqrt(cells));
}

function lengthOf(event: ReplayEvent): number {
  if (event.type === "slide") return SLIDE_MS;
  if (event.type === "clear") return CLEAR_MS;
  return fallTime(Math.max(...event.blocks.map(({ from, to }) => from.y - to.y))) + LANDING_MS;
}

function after(blocks: Block[], event: ReplayEvent): Block[] {
  if (event.type === "clear") {
    return blocks.filter((block) => !event.blocks.some(({ id }) => id === block.id));
  }
  return blocks.map((block) => ({
    ...block,
    ...event.blocks.find(({ id }) => id === block.id)?.to,
  }));
}

/** Lays out events in time: `steps` has those of each move, starting from the blocks `first`. */
function timelineOfEvents(
  size: Size,
  first: Block[],
  moves: Move[],
  steps: ReplayEvent[][],
): Timeline {
  const timeline: Timeline = { size, moves, stops: [0], duration: 0, phases: [], rests: [first] };
  let blocks = first;
  for (const events of steps) {
    let round = 0;
    for (const event of events) {
      if (event.type === "clear") round++;
      const start = timeline.duration;
      timeline.duration += lengthOf(event);
      timeline.phases.push({ start, end: timeline.duration, event, blocks, round });
      blocks = after(blocks, event);
    }
    timeline.stops.push(timeline.duration);
    timeline.rests.push(blocks);
  }
  return timeline;
}

function blocksOf(cells: Cells): Block[] {
  return cells
    .flatMap((column, x) => column.map((colour, y) => ({ colour, x, y })))
    .filter(({ colour }) => colour > 0)
    .map((block, id) => ({ ...block, id }));
}

/** The size of a grid of cells. */
export function cellsSize(cells: Cells): Size {
  return { width: cells.length, rows: cells[0]?.length ?? 0 };
}

export function sameCell(a: Cell | undefined, b: Cell): boolean {
  return a?.x === b.x && a.y === b.y;
}

export function sameMove(a: Move | undefined, b: Move): boolean {
  return sameCell(a, b) && a?.dir === b.dir;
}

/** The cell of a board that is nearest to a place, which may be fractional or off the board. */
export function nearestCell({ x, y }: Cell, { width, rows }: Size): Cell {
  const within = (value: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.round(value)));
  return { x: within(x, width), y: within(y, rows) };
}

/** The timeline of a list of moves. Throws if one of them is illegal. */
export function timelineOf(puzzle: Puzzle, moves: Move[] = []): Timeline {
  const { blocks, steps } = simulate(puzzle, moves);
  const events = steps.map((step) => step.events);
  return timelineOfEvents(cellsSize(toDraft(puzzle).cells), blocks, moves, events);
}

/** A board on which nothing happens. Its blocks may float. */
export function stillTimeline(cells: Cells): Timeline {
  return timelineOfEvents(cellsSize(cells), blocksOf(cells), [], []);
}

/** A board whose block at `to` arrives from a little way above. */
export function dropTimeline(cells: Cells, to: { x: number; y: number }): Timeline {
  const size = cellsSize(cells);
  const from = { x: to.x, y: Math.min(size.rows - 1, to.y + 2) };
  const blocks = blocksOf(cells);
  const id = blocks.findIndex(({ x, y }) => x === to.x && y === to.y);
  const raised = blocks.map((block) => (block.id === id ? { ...block, ...from } : block));
  return timelineOfEvents(size, raised, [], [[{ type: "fall", blocks: [{ id, from, to }] }]]);
}

/** How many moves have been played to their end by a time. */
export function stepAt({ stops }: Timeline, time: number): number {
  return Math.max(0, stops.filter((stop) => stop <= time).length - 1);
}

/** The moves played by a time, with the share of one that is under way. */
export function progressAt(timeline: Timeline, time: number): number {
  const step = stepAt(timeline, time);
  const [start = 0, end] = timeline.stops.slice(step);
  return end === undefined ? step : step + (time - start) / (end - start);
}

/** The inverse of `progressAt`. */
export function timeAt({ stops, duration }: Timeline, progress: number): number {
  const step = Math.floor(progress);
  const [start = duration, end = start] = stops.slice(step);
  return start + (progress - step) * (end - start);
}

/** How many moves have begun by a time. */
export function begunAt({ stops }: Timeline, time: number): number {
  return Math.min(stops.length - 1, stops.filter((stop) => stop < time).length);
}

/** The colours that a move shifts: the moved block's, then that of the one it swaps with. */
export function coloursMoved({ phases, stops }: Timeline, index: number): number[] {
  const slide = phases.find(({ start }) => start === stops[index]);
  if (!slide) return [];
  return slide.event.blocks.flatMap(
    ({ id }) => slide.blocks.find((b) => b.id === id)?.colour ?? [],
  );
}

/** The event that is under way at a time, or that begins at it. */
export function phaseAt({ phases }: Timeline, time: number): Phase | undefined {
  return phases.find(({ start, end }) => start <= time && time < end);
}

/** The blocks in their cells at a time. An event that is under way has not moved them yet. */
export function blocksAt(timeline: Timeline, time: number): Block[] {
  return phaseAt(timeline, time)?.blocks ?? timeline.rests[stepAt(timeline, time)] ?? [];
}

/** Every block in view at a time. */
export function spritesAt(timeline: Timeline, time: number): Sprite[] {
  const phase = phaseAt(timeline, time);
  return blocksAt(timeline, time).map((block) => ({
    ...block,
    lift: 0,
    burst: 0,
    squash: 0,
    round: phase?.round ?? 0,
    ...(phase && motion(block, phase, time)),
  }));
}

function motion({ id }: Block, { start, end, event }: Phase, time: number): Partial<Sprite> {
  const progress = (time - start) / (end - start);
  if (event.type === "clear") {
    return event.blocks.some((block) => block.id === id) ? { burst: progress } : {};
  }
  const shift = event.blocks.find((block) => block.id === id);
  if (!shift) return {};
  const { from, to } = shift;
  if (event.type === "fall") return falling(from.y, to.y, time - start);
  const eased = (1 - Math.cos(Math.PI * progress)) / 2;
  return {
    x: from.x + (to.x - from.x) * eased,
    y: from.y + (to.y - from.y) * eased,
    lift: shift === event.blocks[0] ? Math.sin(Math.PI * progress) : 0,
  };
}

/** A falling block speeds up, lands, and springs back into shape. */
function falling(from: number, to: number, elapsed: number): Partial<Sprite> {
  const landing = fallTime(from - to);
  if (elapsed < landing) return { y: from - (from - to) * (elapsed / landing) ** 2 };
  const landed = Math.min(1, (elapsed - landing) / LANDING_MS);
  return { y: to, squash: 4 * landed * (1 - landed) };
}
