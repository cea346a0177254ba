// A visit loads only the places that it goes to.

import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Place } from "../platform/address";
import { place } from "../state/navigation";

const LOADERS = {
  solve: () => import("../solve"),
  play: () => import("../play"),
  contest: () => import("../contest"),
};

const loaded = signal<Partial<Record<Place, ComponentType>>>({});

/** The place where the visitor is, once it has arrived. */
export const placeView = computed(() => loaded.value[place.value]);

export async function loadPlace(name: Place): Promise<void> {
  const view = (await LOADERS[name]()).default;
  loaded.value = { ...loaded.peek(), [name]: view };
}
