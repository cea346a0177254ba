/** What an exported picture shows. Every one is drawn by the renderer that draws the screen. */
import { drawBoard, type Look } from "../../../draw/board";
import { boardLayout } from "../../../draw/layout";
import { type Figure, roundRect, type Surface } from "../../../draw/surface";
import { begunAt, coloursMoved, stepAt, type Timeline } from "../../../model/timeline";
import { boardWords, dirName, placeName } from "../../../ui/text/game";
import { t } from "./strings";

export type Style = Pick<Look, "theme" | "coordinates" | "numbers" | "tiles" | "colours">;

const MARGIN = 24;
const CAPTION = 68;
const PROGRESS = 22;

function sheet(width: number, height: number, title: string, style: Style) {
  return (content: Figure["draw"]): Figure => ({
    width,
    height,
    title,
    draw(surface) {
      surface.path(`M-9-9H${width + 9}V${height + 9}H-9z`, { fill: style.theme.page });
      surface.group({ x: MARGIN, y: MARGIN }, () => content(surface));
    },
  });
}

/** The board after `step` moves, with an arrow for the next one if there is any. */
export function boardFigure(timeline: Timeline, step: number, style: Style): Figure {
  const { width, height } = boardLayout(timeline.size, style.coordinates);
  const title = boardWords().picture(timeline.size.width, timeline.size.rows);
  const time = timeline.stops[step] ?? 0;
  const figure = sheet(width + 2 * MARGIN, height + 2 * MARGIN, title, style);
  return figure((surface) => drawBoard(surface, timeline, time, { ...style, arrow: "next" }));
}

/** The board before each move and after the last, in rows that read like text. */
export function stepsFigure(timeline: Timeline, style: Style): Figure {
  const board = boardLayout(timeline.size, style.coordinates);
  const [wide, high] = [board.width + MARGIN, board.height + CAPTION + MARGIN];
  const panels = timeline.stops.length;
  // A few panels stand in one row; more make a block somewhat wider than it is tall.
  const most = Math.max(4, Math.ceil(Math.sqrt((1.3 * panels * high) / wide)));
  const rows = Math.ceil(panels / most);
  const perRow = Math.ceil(panels / rows);
  const title = t.steps(timeline.moves.length);
  const figure = sheet(perRow * wide + MARGIN, rows * high + MARGIN, title, style);
  return figure((surface) => {
    timeline.stops.forEach((time, step) => {
      const place = { x: (step % perRow) * wide, y: Math.floor(step / perRow) * high };
      surface.group(place, () => drawCaptioned(surface, timeline, time, style));
    });
  });
}

/** One frame of the animation: the board at a time, over a caption and a progress bar. */
export function replayFigure(timeline: Timeline, time: number, style: Style): Figure {
  const { width, height } = boardLayout(timeline.size, style.coordinates);
  const title = t.steps(timeline.moves.length);
  const figure = sheet(width + 2 * MARGIN, height + CAPTION + PROGRESS + 2 * MARGIN, title, style);
  return figure((surface) => {
    drawCaptioned(surface, timeline, time, style);
    const bar = (share: number, fill: string): void =>
      surface.path(roundRect(MARGIN, height + CAPTION + 6, (width - 2 * MARGIN) * share, 8, 4), {
        fill,
      });
    const begun = begunAt(timeline, time) / Math.max(1, timeline.moves.length);
    bar(1, style.theme.stone);
    if (begun * (width - 2 * MARGIN) >= 8) bar(begun, style.theme.text);
  });
}

function drawCaptioned(surface: Surface, timeline: Timeline, time: number, style: Style): void {
  const { width, height } = boardLayout(timeline.size, style.coordinates);
  drawBoard(surface, timeline, time, { ...style, arrow: "next" });
  const text = caption(timeline, stepAt(timeline, time), style);
  // A surface cannot measure text, so its width is estimated: a CJK character is a full em.
  const ems = [...text].reduce((sum, character) => sum + (character > "\u2e80" ? 1 : 0.6), 0);
  const font = { size: Math.min(36, Math.floor(width / ems)), fill: style.theme.text };
  surface.text(text, width / 2, height + CAPTION / 2 + 4, font);
}

/** Names the move that comes after `step` moves. */
function caption(timeline: Timeline, step: number, { coordinates }: Style): string {
  const move = timeline.moves[step];
  if (!move) return timeline.rests[step]?.length === 0 ? t.cleared : t.end;
  const [moved, other] = coloursMoved(timeline, step);
  const parts = [t.move(step + 1, timeline.moves.length)];
  if (coordinates) parts.push(`${placeName(move)} ${dirName(move.dir)}`);
  if (moved === other) parts.push(t.equalSwap);
  return parts.join(" · ");
}
