import { computed, signal } from "@preact/signals";
import { SPEEDS } from "../board/playback";
import { themes } from "../draw/theme";
import { isRecord } from "../model/untrusted";
import { stored } from "../platform/storage";

/** The values that each setting can take; the first is its default. */
const CHOICES = {
  language: ["auto", "en", "zh-CN"],
  theme: ["auto", "light", "dark"],
  /** The game last chosen, which pasted grids are read for. */
  game: ["auto", "mayan", "move-the-box", "panel-de-pon"],
  numbers: [false, true],
  coordinates: [false, true],
  liveCheck: [false, true],
  speed: SPEEDS,
  tool: ["paint", "drop", "insert", "move"],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** Keeps each setting that makes sense, and takes the default for the rest. */
function readSettings(data: unknown): Settings {
  const given = isRecord(data) ? data : {};
  const entries = Object.entries<readonly unknown[]>(CHOICES).map(([name, choices]) => [
    name,
    choices.includes(given[name]) ? given[name] : choices[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

export const settings = stored("settings", readSettings({}), readSettings);

export function changeSettings(change: Partial<Settings>): void {
  settings.update((old) => ({ ...old, ...change }));
}

const system = signal({ reducedMotion: false, dark: false });

/** Follows what the system prefers. */
export function followSystem(): void {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const read = (): void => {
    system.value = { reducedMotion: motion.matches, dark: dark.matches };
  };
  for (const media of [motion, dark]) media.addEventListener("change", read);
  read();
}

export const reducedMotion = computed(() => system.value.reducedMotion);

export const themeName = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== "auto") return chosen;
  return system.value.dark ? "dark" : "light";
});

export const theme = computed(() => themes[themeName.value]);
