// What the player can choose for a new puzzle.

import type { Difficulty, Game, Recipe } from "mayan-puzzle";
import { GAMES } from "../../model/draft";
import { isRecord } from "../../model/untrusted";
import { stored } from "../../platform/storage";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];
export const NUMBER_FIELDS = ["length", "colours", "blocks", "width", "rows", "seed"] as const;

export type NumberField = (typeof NUMBER_FIELDS)[number];

export interface Choices extends Partial<Record<NumberField, number>> {
  difficulty: Difficulty;
  game: Game;
  unique?: boolean;
  verticalSwaps?: boolean;
}

export function readChoices(data: unknown): Choices | undefined {
  if (!isRecord(data)) return undefined;
  const numbers = NUMBER_FIELDS.filter((field) => Number.isSafeInteger(data[field]));
  const switches = ["unique", "verticalSwaps"].filter((field) => typeof data[field] === "boolean");
  return {
    ...Object.fromEntries([...numbers, ...switches].map((field) => [field, data[field]])),
    difficulty: DIFFICULTIES.find((name) => name === data.difficulty) ?? "easy",
    game: GAMES.find((name) => name === data.game) ?? "mayan",
  };
}

const last = stored<Choices>("play.recipe", { difficulty: "easy", game: "mayan" }, readChoices);

/** The last choices that gave a puzzle. A seed makes one puzzle only, so it is left out. */
export function lastChoices(): Choices {
  return { ...last.peek(), seed: undefined };
}

export function rememberChoices(choices: Choices): void {
  last.update(() => choices);
}

/** A length takes the place of the difficulty, since few lengths go with any one difficulty. */
export function recipeOf({ difficulty, ...rest }: Choices): Recipe {
  return rest.length === undefined ? { ...rest, difficulty } : rest;
}

/** Whether anything but the difficulty and the game is chosen. */
export function hasOptions({ difficulty, game, ...options }: Choices): boolean {
  return Object.values(options).some((value) => value !== undefined);
}
