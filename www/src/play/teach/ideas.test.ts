import init, { simulate } from "mayan-puzzle";
import { beforeAll, expect, test } from "vitest";
import { timelineOf } from "../../model/timeline";
import { cuesOf } from "../feedback/cues";
import { notesOf } from "../feedback/sound";
import { EXAMPLES, type Idea } from "./ideas";

beforeAll(() => init());

test.each<[Idea, string]>([
  ["swap", "slide clear3"],
  ["vertical", "slide clear3 fall"],
  ["drop", "slide fall clear3"],
  ["cascade", "slide clear3 fall clear3"],
  ["cross", "slide clear5"],
  ["quiet", "slide, slide clear3"],
  ["five", "slide fall clear5"],
  ["pull", "slide fall clear3"],
  ["chain", "slide, slide clear3 fall clear3"],
])("the example of %s shows: %s", (idea, expected) => {
  const { puzzle, moves } = EXAMPLES[idea]();
  const steps = simulate(puzzle, moves).steps.map(({ events }) =>
    events.map(({ type, blocks }) => (type === "clear" ? `clear${blocks.length}` : type)).join(" "),
  );
  expect(steps.join(", ")).toBe(expected);
});

test("a cascade sounds each event in turn, and its second clear higher than its first", () => {
  const { puzzle, moves } = EXAMPLES.chain();
  const sounds = cuesOf(timelineOf(puzzle, moves), 1).map(({ sound }) => sound);
  expect(sounds.map(({ kind }) => kind)).toEqual(["slide", "clear", "land", "clear"]);
  const [, first = 0, , second = 0] = sounds.map((sound) => notesOf(sound)[0]?.hertz);
  expect(second).toBeGreaterThan(first);
});
