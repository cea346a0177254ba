// Sound and vibration. Every sound is synthesised, so there is nothing to download.

import { stored } from "../../platform/storage";

const wanted = stored("play.sound", true, (data) => (typeof data === "boolean" ? data : undefined));

export function isSoundOn(): boolean {
  return wanted.value;
}

export function setSound(on: boolean): void {
  wanted.update(() => on);
  if (on) playSound({ kind: "pick" });
}

export type Sound =
  | { kind: "pick" | "slide" | "refuse" | "undo" | "hint" | "win" | "chapter" | "loss" }
  | { kind: "land"; cells: number }
  /** `round` counts the clears of one move, from 1. */
  | { kind: "clear"; round: number; blocks: number };

interface Note {
  hertz: number;
  /** The pitch that it glides to. */
  to?: number;
  /** When it starts and how long it rings, in seconds. */
  at?: number;
  length: number;
  volume: number;
  wave?: OscillatorType;
}

/** A pentatonic scale from middle C, on which no two notes clash. */
function pitch(degree: number): number {
  const semitones = 12 * Math.floor(degree / 5) + ([0, 2, 4, 7, 9][degree % 5] ?? 0);
  return 261.63 * 2 ** (semitones / 12);
}

/** A marimba's bar: a pure tone, and a short knock two octaves above it. */
function bar(degree: number, at = 0, length = 0.45, volume = 0.2): Note[] {
  const hertz = pitch(degree);
  return [
    { hertz, at, length, volume },
    { hertz: 4 * hertz, at, length: 0.07, volume: volume / 4 },
  ];
}

function tune(degrees: number[], gap: number): Note[] {
  const last = degrees.length - 1;
  return degrees.flatMap((degree, index) => bar(degree, index * gap, index === last ? 1 : 0.4));
}

/** A cascade climbs the scale for this many rounds, and then stays at the top. */
const HIGHEST_ROUND = 7;

export function notesOf(sound: Sound): Note[] {
  switch (sound.kind) {
    case "pick":
      return bar(5, 0, 0.09, 0.1);
    case "slide":
      return [{ hertz: 190, to: 280, length: 0.11, volume: 0.12, wave: "triangle" }];
    case "undo":
      return [{ hertz: 330, to: 190, length: 0.13, volume: 0.12, wave: "triangle" }];
    case "refuse":
      return [0, 0.09].map((at) => ({
        hertz: 130,
        at,
        length: 0.07,
        volume: 0.2,
        wave: "triangle",
      }));
    case "land": {
      const volume = Math.min(0.45, 0.2 + 0.06 * sound.cells);
      return [{ hertz: 190, to: 60, length: 0.13, volume, wave: "triangle" }];
    }
    case "clear": {
      const first = 1 + 2 * Math.min(sound.round, HIGHEST_ROUND);
      const count = Math.min(5, sound.blocks);
      return Array.from({ length: count }, (_, n) => bar(first + n, n * 0.05, 0.4, 0.15)).flat();
    }
    case "hint":
      return [...bar(8, 0, 0.3, 0.1), ...bar(10, 0.09, 0.4, 0.1)];
    case "win":
      return [...tune([5, 7, 8, 10], 0.1), ...bar(0, 0.3, 1)];
    case "chapter":
      return [...tune([5, 7, 8, 10, 8, 10, 12, 13, 15], 0.13), ...tune([0, 3, 5], 0.52)];
    case "loss":
      return tune([2, 1, 0], 0.17).map((note) => ({ ...note, hertz: note.hertz * 0.75 }));
  }
}

/** Milliseconds of shaking and of rest, by turns. */
function vibrationOf(sound: Sound): number[] | undefined {
  if (sound.kind === "clear") return [10 + 8 * Math.min(sound.round, HIGHEST_ROUND)];
  if (sound.kind === "land") return [8];
  if (sound.kind === "refuse" || sound.kind === "loss") return [25, 50, 25];
  return sound.kind === "win" || sound.kind === "chapter" ? [20, 70, 20, 70, 60] : undefined;
}

let audio: AudioContext | undefined;
/** All notes pass through it, so that many at once do not crackle. */
let limiter: AudioNode | undefined;
let touched = false;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;
/** A running audio device drains the battery even in silence, so it sleeps after this long. */
const AWAKE_MS = 10_000;

function wake(): AudioContext | undefined {
  if (!touched || !wanted.peek() || !globalThis.AudioContext) return undefined;
  audio ??= new AudioContext();
  // A device without sound refuses, and the game goes on without.
  audio.resume().catch(() => {});
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => audio?.suspend().catch(() => {}), AWAKE_MS);
  return audio;
}

/** Lets sound start with the player's first gesture, until the returned function is called. */
export function allowSoundAfterGesture(): () => void {
  const listening = new AbortController();
  // Safari starts audio only from inside the handler of a gesture.
  const onGesture = (): void => {
    touched = true;
    wake();
  };
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, onGesture, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}

function ring(context: AudioContext, { hertz, to, at = 0, length, volume, wave }: Note): void {
  const start = context.currentTime + at;
  const tone = new OscillatorNode(context, { type: wave ?? "sine", frequency: hertz });
  const loudness = new GainNode(context, { gain: 0 });
  if (to)
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + length);
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.0005, start + length);
  if (!limiter) {
    limiter = new DynamicsCompressorNode(context, { threshold: -8 });
    limiter.connect(context.destination);
  }
  tone.connect(loudness).connect(limiter);
  tone.start(start);
  tone.stop(start + length);
}

/** Plays a sound, `delay` seconds from now, and its vibration. Mute stops both. */
export function playSound(sound: Sound, delay = 0): void {
  const context = wake();
  if (!context) return;
  for (const note of notesOf(sound)) ring(context, { ...note, at: (note.at ?? 0) + delay });
  const vibration = vibrationOf(sound);
  if (vibration) navigator.vibrate?.(vibration);
}
