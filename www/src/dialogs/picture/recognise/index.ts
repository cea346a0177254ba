/** Finds the boards in a picture and reads them. It knows no game's artwork, and has no DOM. */
import { screenOf } from "./margins";
import { range } from "./maths";
import { isNear, type Lead, leadsIn } from "./pitch";
import { plausibility } from "./plausibility";
import { pyramidOf } from "./raster";
import { type Point, SMALLEST_CELL } from "./repeats";
import { sightingOf } from "./sighting";
import { type Stack, stacksIn } from "./stacks";
import {
  type Frame,
  type Job,
  type Lattice,
  MOVE_THE_BOX,
  type Picture,
  type Sighting,
} from "./types";

const MOST_BOARDS = 6;
/** How many stacks are read in full only to be dropped for a better one in the same place. */
const MOST_RETRIES = 4;
/** A second board must score this share of the first; more if its cells are of another size. */
const RIVAL = { samePitch: 0.25, otherPitch: 0.75 };

interface Scored {
  readonly stack: Stack;
  readonly sighting: Sighting;
  /** The stack's score, less for whatever is odd about its reading. */
  readonly score: number;
}

/** The boards in a picture, the most convincing first. With a frame, at most the one in it. */
export function findBoards(picture: Picture, job: Job): Sighting[] {
  const { framed } = job;
  const pyramid = pyramidOf(picture);
  const screen = screenOf(pyramid[0]);
  const within = framed ?? { left: 0, top: 0, right: picture.width, bottom: picture.height };
  const leads = withExpected(leadsIn(pyramid, within), framed ?? { ...within, ...screen }, framed);
  const read = (stack: Stack): Scored => {
    const sighting = sightingOf(pyramid, stack, screen, job);
    return { stack, sighting, score: stack.score * plausibility(sighting, within) };
  };
  let kept = withBoards([], stacksIn(pyramid, leads, within), read);
  if (kept.length > 0 && !framed) {
    const twins = stacksIn(pyramid, [twinLead(kept, leads)], within);
    kept = withBoards(kept, twins, read);
  }
  // Between walls of its own, a second board is offered however odd its blocks are. The screen's
  // edges, which stand for Move the Box's walls, do not count: a row of icons lies between them too.
  const isWalled = ({ wallsSeen, lattice }: Sighting): boolean =>
    wallsSeen && lattice.width !== MOVE_THE_BOX.width;
  return kept
    .filter(({ stack, sighting, score }) =>
      isRival(kept, stack, isWalled(sighting) ? stack.score : score),
    )
    .slice(0, framed ? 1 : MOST_BOARDS)
    .map(({ sighting }) => sighting);
}

/** Adds the boards that the stacks stand in, each in place of any worse one where it is. */
function withBoards(
  boards: readonly Scored[],
  stacks: readonly Stack[],
  read: (stack: Stack) => Scored,
): Scored[] {
  let kept = [...boards];
  let tries = kept.length;
  for (const stack of stacks) {
    if (tries - kept.length > MOST_RETRIES || kept.length === MOST_BOARDS) break;
    const isOutdone = inPlaceOf(kept, stack).some((board) => outdoes(board, stack));
    if (isOutdone || !isRival(kept, stack, stack.score)) continue;
    tries++;
    const { sighting, score } = read(stack);
    const replaced = inPlaceOf(kept, sighting.lattice);
    if (score === 0 || replaced.some((other) => other.score >= score)) continue;
    kept = [...kept.filter((other) => !replaced.includes(other)), { stack, sighting, score }];
    kept.sort((a, b) => b.score - a.score);
  }
  return kept;
}

/** Where to look for more boards like the best: cells of its size, away from those found. */
function twinLead(boards: readonly Scored[], leads: readonly Lead[]): Lead {
  const { left, top, right, bottom, width, rows } = boards[0].sighting.lattice;
  const pitch = { across: (right - left) / width, down: (bottom - top) / rows };
  const isFree = ({ x, y }: Point): boolean =>
    boards.every(
      ({ sighting: { lattice } }) =>
        x < lattice.left - pitch.across ||
        x > lattice.right + pitch.across ||
        y < lattice.top ||
        y > lattice.bottom + pitch.down,
    );
  const alike = leads.filter((lead) => isNear(lead, pitch, 0.08));
  return { ...pitch, points: alike.flatMap(({ points }) => points).filter(isFree) };
}

/** Whether a stack in the same place as a board is not worth reading. */
function outdoes({ stack: known, sighting, score }: Scored, stack: Stack): boolean {
  if (score >= stack.score) return true;
  if (!isNear(known, stack, 0.04)) return false;
  // Cells of the same size are tried again only if they lie elsewhere, and the reading is in doubt.
  const shifts = [
    (known.left - stack.left) / known.across,
    (known.bottom - stack.bottom) / known.down,
  ];
  const isInStep = shifts.every((cells) => Math.abs(cells - Math.round(cells)) < 0.2);
  return isInStep || (sighting.readings[0].unclear.length === 0 && score > 0.35 * known.score);
}

function inPlaceOf(boards: readonly Scored[], frame: Frame): Scored[] {
  return boards.filter(({ sighting }) => overlap(frame, sighting.lattice) > 0.3);
}

/** Whether a stack with a score is good enough to be offered beside the best board. */
function isRival([first]: readonly Scored[], stack: Stack, score: number): boolean {
  if (!first) return true;
  return (
    score >= first.score * (isNear(stack, first.stack, 0.04) ? RIVAL.samePitch : RIVAL.otherPitch)
  );
}

/** Adds the pitch of a board that is as wide as the frame, for blocks that have too few corners. */
function withExpected(
  leads: Lead[],
  { left, top, right, bottom }: Frame,
  framed?: Lattice,
): Lead[] {
  const across = (right - left) / (framed ?? MOVE_THE_BOX).width;
  const rows = Math.max(Math.round((bottom - top) / across), 1);
  const downs = framed ? [across, (bottom - top) / rows, (bottom - top) / framed.rows] : [across];
  const points = range(0, 14).flatMap((x) =>
    range(0, 6).map((y) => ({
      x: left + ((x + 0.5) * (right - left)) / 14,
      y: Math.max(bottom - ((y + (framed ? 0.5 : 2.5)) * across) / 2, top),
    })),
  );
  const all = [...leads];
  for (const down of downs) {
    const lead = { across, down, points };
    const isPlausible =
      Math.min(across, down) >= SMALLEST_CELL && isNear(lead, { across, down: across }, 0.3);
    if (isPlausible && !all.some((other) => isNear(other, lead, 0.02))) all.push(lead);
  }
  return all;
}

/** The share of the smaller frame that lies in the other. */
function overlap(a: Frame, b: Frame): number {
  const wide = Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0);
  const high = Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);
  return (wide * high) / Math.min(...[a, b].map((f) => (f.right - f.left) * (f.bottom - f.top)));
}
