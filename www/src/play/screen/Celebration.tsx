// A win's medal, and the ceremony at the end of a chapter. The style sheet moves them, once.

import type { JSX } from "preact";
import { COLOURS, tileColour } from "../../draw/tile";
import { Icon } from "../../ui/Button";
import { hasStar, levelResult } from "../game/progress";
import { Badge, STAR, TICK } from "../icons";
import { levelAfter, type PackLevel } from "../levels/order";
import { Backdrop } from "../scenery/Backdrop";
import { sceneAt } from "../scenery/scenes";
import { repeated } from "../scenery/shapes";
import { t } from "../strings";
import { chapterName } from "../titles";
import "./celebration.css";

/** Steps of this many degrees, the golden angle, spread things evenly around a circle. */
const GOLDEN_ANGLE = 137.5;

function Confetti({ count, reach }: { count: number; reach: number }): JSX.Element {
  const chips = Array.from({ length: count }, (_, chip) => {
    const style = {
      "--angle": `${chip * GOLDEN_ANGLE}deg`,
      "--far": `${reach * (0.45 + ((chip * 37) % 55) / 100)}px`,
      animationDelay: `${Math.floor(chip / 36) * 0.45}s`,
      background: tileColour((chip % (COLOURS - 2)) + 1),
    };
    return <i key={chip} style={style} />;
  });
  return <div class="play-confetti">{chips}</div>;
}

/** A golden sun around a sign. */
function Sun({ children }: { children: JSX.Element }): JSX.Element {
  const point = (corner: number): string => {
    const [angle, radius] = [(corner * Math.PI) / 12, corner % 2 ? 92 : 122];
    return `${corner ? "L" : "M"}${radius * Math.sin(angle)} ${radius * Math.cos(angle)}`;
  };
  return (
    <svg class="play-medal" viewBox="-128 -128 256 256" aria-hidden="true">
      <path
        class="rays"
        d={`${repeated(24, point)}z`}
        fill="#f2bd35"
        stroke="#96660b"
        stroke-width="5"
      />
      <circle r="86" fill="#ffd863" stroke="#96660b" stroke-width="4" />
      <circle r="71" fill="#14795a" stroke="#0a4a33" stroke-width="4" />
      {children}
    </svg>
  );
}

/** It bears a star for a win without help. */
export function Medal({ unaided }: { unaided: boolean }): JSX.Element {
  return (
    <div class="play-prize">
      <Confetti count={36} reach={230} />
      <Sun>
        {unaided ? (
          <path d={STAR} fill="#ffd23f" stroke="#ffe9a0" stroke-width="8" />
        ) : (
          <path d={TICK} fill="none" stroke="#fff8e7" stroke-width="13" transform="scale(1.4)" />
        )}
      </Sun>
    </div>
  );
}

export function ChapterCeremony({ last }: { last: PackLevel }): JSX.Element {
  const { pack, chapter } = last;
  const { levels, number } = chapter;
  const next = levelAfter(last)?.chapter;
  return (
    <div class="play-ceremony">
      <Confetti count={108} reach={380} />
      <section>
        <Sun>
          <path
            d={sceneAt(number).emblem}
            transform="scale(4.2) translate(-12 -12)"
            fill="none"
            stroke="#ffe9a0"
            stroke-width="1.9"
          />
        </Sun>
        <h2>
          <small>{t.chapterDone}</small> {chapterName(pack, chapter)}
        </h2>
        <div
          class="play-stars"
          role="img"
          aria-label={t.starsOf(levels.filter(hasStar).length, levels.length)}
        >
          {levels.map((level, index) => (
            <span key={index} style={{ animationDelay: `${0.5 + index / levels.length}s` }}>
              <Badge result={levelResult(level)} />
            </span>
          ))}
        </div>
        {next && next.number !== number && (
          <div class="play-ahead">
            <Backdrop scene={sceneAt(next.number)} strip />
            <p>
              <Icon path={sceneAt(next.number).emblem} />
              <span>{t.ahead(chapterName(pack, next))}</span>
            </p>
          </div>
        )}
      </section>
    </div>
  );
}
