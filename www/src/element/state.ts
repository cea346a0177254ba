// What one element shows, and the actions that change it. It touches no DOM.

import { batch, computed, signal } from "@preact/signals-core";
import { type Answer, type Move, type Puzzle, solveAsync } from "mayan-puzzle";
import { type GameInProgress, showLastMove, showPosition } from "../board/game";
import { createMover } from "../board/mover";
import { createPlayback, type Speed } from "../board/playback";
import type { Refusal } from "../board/words";
import { stillTimeline, timelineOf } from "../model/timeline";
import type { Content } from "./content";
import type { Mark, Mode } from "./types/element";

/** The settings that can change without starting the board again. */
export interface Style {
  theme: "auto" | "light" | "dark";
  loop: boolean;
  coordinates: boolean;
  numbers: boolean;
  crop: boolean;
  marks: Mark[];
  captions: string[];
}

/** A page may hold many boards, which all search in the same workers. */
const SEARCH = { timeLimitMs: 10_000, memoryMiB: 64 };

export class BoardState {
  /** Nothing until a board is shown. */
  readonly mode = signal<Mode | undefined>(undefined);
  readonly style = signal<Style | undefined>(undefined);
  /** Shown in place of the board. */
  readonly error = signal<unknown>(undefined);
  readonly puzzle = signal<Puzzle | undefined>(undefined);
  readonly search = signal<"running" | Answer | undefined>(undefined);
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly speed = signal<Speed>(1);
  /** In play, a drag puts a move that is not made yet on the playback, so the game is kept apart. */
  readonly #played = signal<Omit<GameInProgress, "puzzle">>({ line: [], at: 0 });
  #searching: AbortController | undefined;
  /** The step that the author asked for, which waits for the moves that a search finds. */
  #wantedStep = 0;

  readonly playback = createPlayback(stillTimeline([[0]]), {
    speed: () => this.speed.peek(),
    reducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    loops: () => this.style.peek()?.loop ?? false,
  });

  readonly mover = createMover({
    playback: this.playback,
    game: () => this.game(),
    onMove: (move, reach) => this.#add(move, reach),
    onRefused: (why) => {
      this.refusal.value = why;
    },
    onSelect: () => {
      this.refusal.value = undefined;
    },
  });

  readonly step = computed(() =>
    this.mode.value === "play" ? this.#played.value.at : this.playback.step.value,
  );

  /** Whether the picture shows the board after `step` moves, with nothing under way. */
  readonly atRest = computed(
    () => this.playback.time.value === this.playback.timeline.value.stops[this.step.value],
  );

  readonly cleared = computed(() => {
    const blocks = this.playback.timeline.value.rests[this.step.value];
    return this.atRest.value && this.step.value > 0 && blocks?.length === 0;
  });

  /** Whether the board is empty with moves to spare, which the goal `exact` does not accept. */
  readonly tooSoon = computed(() => {
    const { goal, limit = 0 } = this.puzzle.value ?? {};
    return this.cleared.value && goal === "exact" && this.step.value < limit;
  });

  readonly #onMove: (move: Move) => void;

  constructor(onMove: (move: Move) => void) {
    this.#onMove = onMove;
  }

  game(): GameInProgress | undefined {
    const puzzle = this.puzzle.value;
    if (!puzzle) return undefined;
    if (this.mode.value === "play") return { puzzle, ...this.#played.value };
    return { puzzle, line: this.playback.timeline.value.moves, at: this.step.value };
  }

  /** The moves of the replay, or those played so far. */
  moves(): Move[] {
    const { line = [], at = 0 } = this.game() ?? {};
    return structuredClone(this.mode.value === "play" ? line.slice(0, at) : line);
  }

  clear(): void {
    this.stopSearch();
    batch(() => {
      this.mode.value = undefined;
      this.puzzle.value = undefined;
      this.refusal.value = undefined;
      this.mover.release();
      this.playback.load(stillTimeline([[0]]));
    });
  }

  show({ puzzle, timeline, step }: Content, mode: Mode): void {
    batch(() => {
      this.clear();
      this.mode.value = mode;
      this.puzzle.value = puzzle;
      this.#played.value = { line: timeline.moves, at: 0 };
      this.playback.load(timeline);
      this.goTo(step);
    });
  }

  /** Finds the moves of the board shown. It changes nothing once it has been stopped. */
  async solve(puzzle: Puzzle): Promise<void> {
    this.#searching = new AbortController();
    const { signal } = this.#searching;
    this.search.value = "running";
    const answer = await solveAsync(puzzle, { ...SEARCH, signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!answer || signal.aborted) return;
    batch(() => {
      this.search.value = answer;
      this.playback.load(timelineOf(puzzle, answer.moves), this.#wantedStep);
    });
  }

  stopSearch(): void {
    this.#searching?.abort();
    this.search.value = undefined;
  }

  /** Goes to a step at once, or to the last if there are fewer. */
  goTo(step: number): void {
    this.#wantedStep = step;
    const game = this.game();
    if (!game) return;
    const at = Math.max(0, Math.min(step, game.line.length));
    batch(() => {
      this.mover.release();
      this.refusal.value = undefined;
      this.#played.value = { line: game.line, at };
      if (this.mode.value === "play") showPosition(this.playback, { ...game, at });
      else this.playback.goTo(at);
    });
  }

  undo(): void {
    const step = this.step.peek();
    batch(() => {
      this.goTo(step - 1);
      this.playback.goTo(step);
      this.playback.animateTo(step - 1);
    });
  }

  #add(move: Move, reach: number): void {
    const game = this.game();
    if (!game) return;
    const played = { line: [...game.line.slice(0, game.at), move], at: game.at + 1 };
    this.stopSearch();
    this.refusal.value = undefined;
    this.#played.value = played;
    showLastMove(this.playback, { ...game, ...played }, reach);
    this.#onMove(move);
  }
}
