import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { circle } from "../../draw/surface";
import { themeName } from "../../state/settings";
import type { Scene } from "./scene";
import { area, darker, dots, lighter, mix, placed, type Shape } from "./shapes";

/** The dark theme shows each scene at night. */
export function isNight(): boolean {
  return themeName.value === "dark";
}

function atNight(colour: string, scene: Scene): string {
  return mix(colour, scene.nightSky[0], 0.66);
}

/** A scene's colours for the style sheet, which paints the ground and the stone buttons. */
export function sceneColours(scene: Scene): Record<string, string> {
  const night = isNight();
  const ground = night ? atNight(scene.ground, scene) : scene.ground;
  return {
    "--sky": (night ? scene.nightSky : scene.sky)[0],
    "--ground": ground,
    "--ground-light": lighter(ground, night ? 0.12 : 0.35),
    "--ground-dark": darker(ground, 0.22),
  };
}

function heavenOf({ sun }: Scene, night: boolean): Shape[] {
  if (!sun) return [];
  const light = { glows: true };
  const halo = (radius: number): Shape =>
    area(circle(0, 0, radius), "#fff6d0", { ...light, opacity: night ? 0.05 : 0.22 });
  const disc = night
    ? area("M8-33A34 34 0 1 0 33 9A27 27 0 0 1 8-33z", "#f7efcf", light)
    : area(circle(0, 0, 36), "#fff3b0");
  const stars = area(dots(90, [-640, -280], 1.5), "#ffffff", { ...light, opacity: 0.7 });
  return [...(night ? [stars] : []), ...placed([halo(76), halo(54), disc], sun)];
}

function pathsOf(shapes: Shape[], scene: Scene, night: boolean): JSX.Element[] {
  return shapes.map(({ d, colour, width, opacity, glows, transform }, index) => {
    const shown = night && !glows ? atNight(colour, scene) : colour;
    const paint = width ? { fill: "none", stroke: shown, "stroke-width": width } : { fill: shown };
    return <path key={index} d={d} opacity={opacity} transform={transform} {...paint} />;
  });
}

/** A scene that fills its parent. It stands on the bottom, unless it is a low `strip`. */
export function Backdrop({ scene, strip }: { scene: Scene; strip?: boolean }): JSX.Element {
  const id = useId();
  const night = isNight();
  const [top, horizon] = night ? scene.nightSky : scene.sky;
  const paths = useMemo(
    () => pathsOf([...heavenOf(scene, night), ...scene.shapes()], scene, night),
    [scene, night],
  );
  return (
    <svg
      class="play-backdrop"
      viewBox="-800 -640 1600 640"
      preserveAspectRatio={strip ? "xMidYMid slice" : "xMidYMax slice"}
      aria-hidden="true"
    >
      <linearGradient id={id} x2="0" y2="0.62">
        <stop stop-color={top} />
        <stop offset="1" stop-color={horizon} />
      </linearGradient>
      <path d="M-800-640H800V0H-800z" fill={`url(#${id})`} />
      {paths}
    </svg>
  );
}

/** One of a scene's plants or buildings, for the map. */
export function Wayside({
  scene,
  place,
}: {
  scene: Scene;
  place: Record<string, string>;
}): JSX.Element {
  return (
    <svg class="play-wayside" style={place} viewBox="-90 -160 180 165" aria-hidden="true">
      {pathsOf(scene.wayside(), scene, isNight())}
    </svg>
  );
}
