// The tabs' panels come in two parts, so that a first visit loads only the one that it opens with.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Tab } from "../state/view";

/** The panels that have arrived. */
export const panels = signal<Partial<Record<Tab, ComponentType>>>({});

export async function loadPanel(name: Tab): Promise<void> {
  const arrived =
    name === "play"
      ? { play: (await import("../play")).default }
      : (await import("./studio")).default;
  panels.value = { ...panels.peek(), ...arrived };
}
