import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../draw/layout";
import { announce } from "../../ui/notices";
import { Crop } from "./Crop";
import { type Corners, frameOf, styleOf } from "./corners";
import type { Image } from "./image";
import { t } from "./strings";

interface Props {
  image: Image;
  /** 1 fits the whole picture in. Beyond that, a drag on the picture scrolls it. */
  zoom: number;
  corners: Corners;
  onChange(corners: Corners): void;
}

type Which = 0 | 1;

/** A press that is under way, on one of the corners or on the picture. */
interface Press {
  from: Point;
  corners: Corners;
  held: Which | undefined;
  dragged: boolean;
}

/** A press that strays no further, in the screen's pixels, is a tap. */
const TAP_PX = 8;
/** How far an arrow key moves a corner, as a share of the picture's longer side. */
const KEY_STEP = 1 / 200;
const SHIFT_STEPS = 10;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The picture under a frame, whose corners follow drags, taps and arrow keys. */
export function Framer({ image, zoom, corners, onChange }: Props): JSX.Element {
  const { width, height } = image.canvas;
  const ref = useRef<HTMLDivElement>(null);
  const press = useRef<Press | undefined>(undefined);
  /** The first two taps place a corner each; later ones move the nearer. */
  const unplaced = useRef<Which[]>([0, 1]);
  const frame = frameOf(corners);

  const box = (): DOMRect => ref.current?.getBoundingClientRect() ?? new DOMRect();
  const inside = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(width, x)),
    y: Math.max(0, Math.min(height, y)),
  });
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: ((clientX - box().left) * width) / box().width,
    y: ((clientY - box().top) * height) / box().height,
  });
  const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

  function place(which: Which, at: Point): void {
    unplaced.current = unplaced.current.filter((other) => other !== which);
    onChange(which === 0 ? [inside(at), corners[1]] : [corners[0], inside(at)]);
  }

  function down(event: PointerEvent, held?: Which): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.stopPropagation();
    ref.current?.setPointerCapture(event.pointerId);
    press.current = { from: pointOf(event), corners, held, dragged: false };
  }

  function move(event: PointerEvent): void {
    const now = press.current;
    if (!now || !event.isPrimary) return;
    const at = pointOf(event);
    now.dragged ||= apart(at, now.from) > (TAP_PX * width) / box().width;
    if (!now.dragged) return;
    if (now.held === undefined && zoom > 1) {
      const scale = box().width / width;
      ref.current?.parentElement?.scrollBy(
        (now.from.x - at.x) * scale,
        (now.from.y - at.y) * scale,
      );
    } else if (now.held === undefined) {
      unplaced.current = [];
      onChange([inside(now.from), inside(at)]);
    } else {
      // The corner keeps its distance from the finger, which would otherwise hide it.
      const { x, y } = now.corners[now.held];
      place(now.held, { x: x + at.x - now.from.x, y: y + at.y - now.from.y });
    }
  }

  function up(): void {
    const now = press.current;
    press.current = undefined;
    if (!now || now.dragged) return;
    const nearer = apart(now.from, corners[0]) <= apart(now.from, corners[1]) ? 0 : 1;
    place(unplaced.current[0] ?? nearer, now.from);
  }

  function key(event: KeyboardEvent, which: Which): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = KEY_STEP * Math.max(width, height) * (event.shiftKey ? SHIFT_STEPS : 1);
    const at = inside({
      x: corners[which].x + arrow.x * step,
      y: corners[which].y + arrow.y * step,
    });
    place(which, at);
    announce(t.cornerAt(Math.round((100 * at.x) / width), Math.round((100 * at.y) / height)));
  }

  // Zooming keeps the foot of the frame in view, which is where the blocks are.
  useLayoutEffect(() => {
    const stage = ref.current?.parentElement;
    const scale = box().width / width;
    stage?.scrollTo(
      ((frame.left + frame.right) / 2) * scale - stage.clientWidth / 2,
      frame.bottom * scale - 0.8 * stage.clientHeight,
    );
  }, [zoom]);

  const across = (x: number): string => `${(100 * x) / width}%`;
  const downward = (y: number): string => `${(100 * y) / height}%`;
  return (
    <div
      ref={ref}
      class="shot-whole shot-framer"
      style={{ "--across": width, "--down": height, "--zoom": zoom }}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={up}
      onPointerCancel={() => {
        press.current = undefined;
      }}
    >
      <div class="shot-layer shot-clip">
        <Crop image={image} frame={{ left: 0, top: 0, right: width, bottom: height }} />
        <div class="shot-frame" style={styleOf(image.canvas, frame)} />
      </div>
      {([0, 1] as const).map((which) => (
        <button
          key={which}
          type="button"
          class="shot-corner"
          aria-label={t.corners[which]}
          style={{ left: across(corners[which].x), top: downward(corners[which].y) }}
          onPointerDown={(event) => down(event, which)}
          onKeyDown={(event) => key(event, which)}
        />
      ))}
    </div>
  );
}
