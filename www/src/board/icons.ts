/** The icons of a board's own controls, which the page uses too: stroked paths in a box of 24 by 24. */
export const BOARD_ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M8 5l11 7-11 7z",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  undo: "M9 5l-5 5 5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11",
} as const;
