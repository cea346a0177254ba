// Where the visitor is.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Move, Puzzle } from "mayan-puzzle";
import { addressOf, currentRoute, placeOf, type Route } from "../platform/address";
import { pushAddress, replaceAddress } from "../platform/browser-history";

/** What one part of the page hands to a place, where an address cannot hold it. */
export type Handed =
  /** For Play: a board, and the moves to play on from. */
  | { kind: "game"; puzzle: Puzzle; moves: Move[] }
  /** For Play: a pack's text or link. */
  | { kind: "pack"; text: string }
  /** For Play: the wish to make a pack of the saved boards. */
  | { kind: "pack-maker" }
  /** For Contest: a C++ program. */
  | { kind: "program"; text: string }
  /** For Contest: an input that was pasted or dropped there. */
  | { kind: "input"; text: string }
  /** For Contest: a program's output for the open board. */
  | { kind: "output"; text: string };

/** One arrival at a route. A place acts on each, even if the route is the same as before. */
export interface Visit {
  route: Route;
  /** A link from outside; a reload, Back or Forward; or a control of the page. */
  by: "link" | "return" | "page";
  handed?: Handed;
}

const latest = signal<Visit>({ route: { page: "solve" }, by: "link" });

export const visit: ReadonlySignal<Visit> = latest;

export const place = computed(() => placeOf(latest.value.route));

/** Follows the browser to the address that it now shows. */
export function arrive(returned: boolean): void {
  latest.value = { route: currentRoute(), by: returned ? "return" : "link" };
}

/** Goes to a route, in a way that Back undoes. */
export function go(route: Route, handed?: Handed): void {
  pushAddress(addressOf(route));
  latest.value = { route, by: "page", handed };
}

/** Goes to a route in place of the present one, which Back then skips. */
export function redirect(route: Route, by: Visit["by"] = "page"): void {
  rewriteAddress(route);
  latest.value = { route, by };
}

/** Goes to Solve, which then shows the open board. */
export function goToSolve(): void {
  if (place.peek() !== "solve") go({ page: "solve" });
}

/** Makes the address say what is shown. It is no visit, and adds nothing to the history. */
export function rewriteAddress(route: Route): void {
  replaceAddress(addressOf(route));
}
