import { computed, effect, signal, untracked } from "@preact/signals";
import { type Answer, solveAsync } from "mayan-puzzle";
import type { Layout } from "../../draw/layout";
import { circle, type Surface } from "../../draw/surface";
import { COLOURS, tileColour } from "../../draw/tile";
import { MOST } from "../../model/draft";
import { reducedMotion } from "../../state/settings";
import { atRest, attempt, outcome } from "./table";

/** Whether the game is won and its last blocks have gone from view. */
export const winShown = computed(() => outcome.value === "won" && atRest.value);
/** How far the celebration has got, from 0 to 1. */
export const cheer = signal(1);
/** The search for a shorter way than the player's. */
export const shortest = signal<Answer | undefined>(undefined);

const CHEER_MS = 1500;

function celebrate(): () => void {
  const start = performance.now();
  let frame = 0;
  const advance = (): void => {
    cheer.value = reducedMotion.peek() ? 1 : Math.min(1, (performance.now() - start) / CHEER_MS);
    if (cheer.peek() < 1) frame = requestAnimationFrame(advance);
  };
  advance();
  return () => cancelAnimationFrame(frame);
}

function findShortest(): (() => void) | undefined {
  const won = attempt.peek();
  if (!won) return undefined;
  const job = new AbortController();
  solveAsync(
    { ...won.puzzle, limit: Math.min(MOST.limit, won.at) },
    { signal: job.signal, timeLimitMs: 5000 },
  )
    .then((answer) => {
      if (!job.signal.aborted) shortest.value = answer;
    })
    // A win stands without the comparison.
    .catch(() => {});
  return () => {
    job.abort();
    shortest.value = undefined;
  };
}

/** Celebrates and measures each win, until the returned function is called. */
export function greetWins(): () => void {
  const stopCheering = effect(() => (winShown.value ? untracked(celebrate) : undefined));
  const stopMeasuring = effect(() =>
    outcome.value === "won" ? untracked(findShortest) : undefined,
  );
  return () => {
    stopCheering();
    stopMeasuring();
  };
}

const RAY = "M-15-92L0-126L15-92z";
const STAR = "M0-52L15-18L51-15L24 9L32 45L0 26L-32 45L-24 9L-51-15L-15-18z";
const TICK = "M-34 2L-10 28L36-26";
const CHIP = "M-11-8h22v16h-22z";
const CHIPS = 60;

/** A sun rises on the empty board in a shower of chips. It bears a star for an unaided win. */
export function drawWin(surface: Surface, layout: Layout, progress: number, star: boolean): void {
  const middle = { x: layout.width / 2, y: layout.height / 2 };
  const scale = Math.min(layout.width, layout.height) / 400;
  const rise = Math.min(1, progress * 2.5) - 1;
  const overshoot = 1 + 2.7 * rise ** 3 + 1.7 * rise ** 2;
  surface.group({ ...middle, scale }, () => {
    if (progress < 1) drawChips(surface, progress);
    surface.group({ scale: overshoot }, () => {
      for (let ray = 0; ray < 12; ray++) {
        const rotate = ray * 30 - 60 * (1 - progress) ** 3;
        surface.group({ rotate }, () =>
          surface.path(RAY, { fill: "#f2bd35", stroke: "#96660b", width: 4 }),
        );
      }
      surface.path(circle(0, 0, 88), { fill: "#f2bd35", stroke: "#96660b", width: 5 });
      surface.path(circle(0, 0, 72), { fill: "#14795a", stroke: "#ffe187", width: 5 });
      if (star) surface.path(STAR, { fill: "#fff8e7", stroke: "#fff8e7", width: 5 });
      else surface.path(TICK, { stroke: "#fff8e7", width: 18 });
    });
  });
}

function drawChips(surface: Surface, progress: number): void {
  const flown = 1 - (1 - progress) ** 3;
  for (let chip = 0; chip < CHIPS; chip++) {
    // The golden angle spreads them evenly without chance.
    const angle = chip * 2.39996;
    const distance = flown * (110 + ((chip * 37) % 130));
    const place = {
      x: Math.cos(angle) * distance * 0.8,
      y: Math.sin(angle) * distance * 1.1 + 70 * progress ** 2,
      rotate: chip * 47 + progress * 420,
      scale: Math.min(1, 3 * (1 - progress)) * 0.8,
    };
    surface.group(place, () =>
      surface.path(CHIP, { fill: tileColour((chip % (COLOURS - 2)) + 1) }),
    );
  }
}
