import { falls, field, jungle, lagoon, plaza } from "./early-scenes";
import { cave, city, heavens, quarry, temple } from "./late-scenes";
import type { Scene } from "./scene";

/** One for each chapter of the campaign. */
const SCENES = [field, lagoon, falls, plaza, jungle, cave, quarry, heavens, city, temple] as const;

/** The scene with a number. The numbers go round, so any pack's chapters have scenes. */
export function sceneAt(number: number): Scene {
  return SCENES[number % SCENES.length] ?? field;
}
