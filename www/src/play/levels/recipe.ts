import type { Difficulty, Game, Recipe } from "mayan-puzzle";
import { GAMES, MOST } from "../../model/draft";
import { isRecord } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import { DIFFICULTIES } from "../game/saved";

/** The generator's numbers, each with the least and the most that it can be. */
export const RANGES = {
  length: [1, 8],
  colours: [1, MOST.colour],
  blocks: [3, MOST.width * MOST.rows],
  width: [1, MOST.width],
  rows: [1, MOST.rows],
  seed: [0, Number.MAX_SAFE_INTEGER],
} as const;

export type NumberField = keyof typeof RANGES;

/** What was last chosen for a new puzzle. */
export interface Choices extends Partial<Record<NumberField, number>> {
  difficulty: Difficulty;
  game: Game;
  unique?: boolean;
  verticalSwaps?: boolean;
}

function readChoices(data: unknown): Choices | undefined {
  if (!isRecord(data)) return undefined;
  const numbers = Object.keys(RANGES).filter((field) => Number.isSafeInteger(data[field]));
  const switches = ["unique", "verticalSwaps"].filter((field) => typeof data[field] === "boolean");
  return {
    ...Object.fromEntries([...numbers, ...switches].map((field) => [field, data[field]])),
    difficulty: DIFFICULTIES.find((name) => name === data.difficulty) ?? "easy",
    game: GAMES.find((name) => name === data.game) ?? "mayan",
  };
}

export const choices = stored<Choices>(
  "play.recipe",
  { difficulty: "easy", game: "mayan" },
  readChoices,
);

/** A length takes the place of the difficulty, since few lengths go with any one difficulty. */
export function recipeOf({ difficulty, ...rest }: Choices): Recipe {
  return rest.length === undefined ? { ...rest, difficulty } : rest;
}

/** Whether anything but the difficulty and the game is chosen. */
export function hasOptions({ difficulty, game, ...options }: Choices): boolean {
  return Object.values(options).some((value) => value !== undefined);
}
