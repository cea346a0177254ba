import type { JSX } from "preact";
import type { Result } from "./game/progress";
import { t } from "./strings";

/** Stroked paths in a box of 24 by 24. */
export const playIcons = {
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  calendar: "M4 6h16v14H4zM4 10h16M8 4v4M16 4v4",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2.5-5.5c.5 1.5 1 2 2 2.5c-1-4 0-7 2.5-10z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  parcel: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11",
} as const;

/** Around the origin, 100 units across. */
export const STAR = "M0-48L15-17L49-13L24 10L30 44L0 27L-30 44L-24 10L-49-13L-15-17z";
export const TICK = "M-24 2L-7 20L25-18";

/** A star for a win without help, and a tick for one with it. */
export function Badge({
  result,
}: {
  result: Pick<Result, "unaided"> | undefined;
}): JSX.Element | null {
  if (!result) return null;
  return (
    <svg class="play-badge" viewBox="-56 -56 112 112" aria-hidden="true">
      {result.unaided ? (
        <path d={STAR} fill="#ffd23f" stroke="#8a5406" stroke-width="9" />
      ) : (
        <>
          <circle r="44" fill="#fffaf0" stroke="#0c583d" stroke-width="8" />
          <path d={TICK} fill="none" stroke="#0c583d" stroke-width="13" />
        </>
      )}
    </svg>
  );
}

/** What a badge says, for those who cannot see it. */
export function resultName(result: Result | undefined): string | undefined {
  return result && (result.unaided ? t.unaided : t.cleared);
}
