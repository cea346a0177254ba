import { effect, untracked } from "@preact/signals";

/** Calls back on each change of what `read` reads, though not at the start. Returns how to stop. */
export function onChange<T>(read: () => T, act: (value: T) => void): () => void {
  let started = false;
  return effect(() => {
    const value = read();
    if (started) untracked(() => act(value));
    started = true;
  });
}
