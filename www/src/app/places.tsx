// A visit loads only the places that it goes to.

import type { Place } from "../platform/address";
import { type Lazy, lazy, type StandIn } from "../ui/lazy";
import { t } from "./strings";

/** Stands in for a place that is on its way, or has failed. */
export const Awaited: StandIn = ({ children }) => (
  <main class="awaited">{children ?? <p class="muted">{t.loading}</p>}</main>
);

export const PLACE_VIEWS: Record<Place, Lazy> = {
  solve: lazy(() => import("../solve"), Awaited),
  play: lazy(() => import("../play"), Awaited),
  contest: lazy(() => import("../contest"), Awaited),
};
