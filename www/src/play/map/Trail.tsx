// A pack's levels as stepping stones along a trail, through one scene for each chapter.

import type { Pack } from "mayan-puzzle";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../draw/layout";
import { Icon } from "../../ui/Button";
import { isCleared, levelResult } from "../game/progress";
import { Badge, resultName } from "../icons";
import { type Chapter, chaptersOf, levelAt } from "../levels/order";
import { goToLevel } from "../navigation";
import { Backdrop, sceneColours, Wayside } from "../scenery/Backdrop";
import { sceneAt } from "../scenery/scenes";
import { chapterName, levelName, levelTitle } from "../titles";
import { layOutTrail } from "./layout";
import "./map.css";
import { repeated } from "../scenery/shapes";
import { t } from "./strings";

interface Props {
  id: string;
  pack: Pack;
  /** The index of the level to carry on with. */
  next: number;
}

function placeOf({ x, y }: Point): Record<string, string> {
  return { left: `${x}px`, top: `${y}px` };
}

function Stone({ id, pack, next, index, at }: Props & { index: number; at: Point }): JSX.Element {
  const level = pack.levels[index];
  const result = level && levelResult(level);
  const limit = level?.puzzle.limit;
  const name = [levelName(pack, index), limit !== undefined && t.moves(limit), resultName(result)];
  const title = levelTitle(pack, index);
  return (
    <li style={placeOf(at)}>
      <button
        type="button"
        class={result ? "play-stone cleared" : "play-stone"}
        aria-label={name.filter(Boolean).join(", ")}
        aria-current={index === next ? "step" : undefined}
        onClick={() => goToLevel(levelAt(id, index))}
      >
        {index + 1}
        <Badge result={result} />
        {title && <span>{title}</span>}
      </button>
    </li>
  );
}

/** Tufts of grass, spread evenly by steps of irrational size. */
function tufts(width: number, height: number): string {
  return repeated(
    Math.round((width * height) / 4200),
    (tuft) =>
      `M${((tuft * 0.7549) % 1) * width} ${((tuft * 0.5698) % 1) * height}l3 7l3-9m-3 9l7-5`,
  );
}

function Region({
  chapter,
  width,
  ...trail
}: Props & { chapter: Chapter; width: number }): JSX.Element {
  const { levels, number, first } = chapter;
  const scene = sceneAt(number);
  const cleared = levels.map(isCleared);
  const done = cleared.filter(Boolean).length;
  const { height, stones, room, legs, spare } = layOutTrail(levels.length, width);
  const walked = legs.filter((_, leg) => cleared[leg] || cleared[leg - 1]);
  return (
    <section class="play-region" style={sceneColours(scene)}>
      <div class="play-view">
        <Backdrop scene={scene} strip />
      </div>
      <header class="play-sign">
        <span class={done === levels.length ? "play-emblem earned" : "play-emblem"}>
          <Icon path={scene.emblem} />
        </span>
        <h2>
          <small>{t.chapter(number + 1)}</small> {chapterName(trail.pack, chapter)}
        </h2>
        <p>
          {done}/{levels.length}
        </p>
      </header>
      <div class="play-trail" style={{ height: `${height}px`, "--room": `${room}px` }}>
        <svg class="play-road" aria-hidden="true">
          <path class="tufts" d={tufts(width, height)} />
          <path class="verge" d={legs.join("")} />
          <path class="road" d={legs.join("")} />
          <path class="steps" d={legs.join("")} />
          <path class="walked" d={walked.join("")} />
        </svg>
        {spare.map((at) => (
          <Wayside key={at.x} scene={scene} place={placeOf(at)} />
        ))}
        <ol>
          {stones.map((at, offset) => (
            <Stone key={first + offset} index={first + offset} at={at} {...trail} />
          ))}
        </ol>
      </div>
    </section>
  );
}

export function Trail(props: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const isLaidOut = width > 0;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(ref.current?.clientWidth ?? 0));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    // The chapter shows from its top, unless that leaves the stone out of sight.
    const stone = ref.current?.querySelector("[aria-current]");
    ref.current?.scrollTo(0, stone?.closest("section")?.offsetTop ?? 0);
    stone?.scrollIntoView({ block: "nearest" });
  }, [isLaidOut]);
  return (
    <div ref={ref} class="play-regions">
      {isLaidOut &&
        chaptersOf(props.pack).map((chapter) => (
          <Region key={chapter.first} {...{ chapter, width, ...props }} />
        ))}
      <p class="play-legend">{t.key}</p>
    </div>
  );
}
