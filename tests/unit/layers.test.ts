import { expect, test } from "vitest";
import { checkLayers } from "../../scripts/layers.js";

const check = (files) => checkLayers(new Map(Object.entries(files)));

test("imports of earlier layers pass, and so does the registry's of a dialog", () => {
  expect(
    check({
      "model/a.ts": "",
      "ui/dialog-registry.ts": 'import "../model/a"; import("../dialogs/b");',
      "dialogs/b/index.tsx": 'import { x } from "../../ui/dialog-registry";',
    }),
  ).toEqual([]);
});

test.each([
  ["a later layer", "state/a.ts", 'import type { B } from "../ui/b";', "earlier layer"],
  ["a later layer on demand", "state/a.ts", 'import("../ui/b");', "earlier layer"],
  ["another place", "solve/a.ts", 'export { c } from "../play/c";', "earlier layer"],
  ["Preact in the board view", "board/a.ts", 'import "preact/hooks";', "do without"],
  ["a cycle", "ui/a.ts", 'import "./b";', "ui/b.ts -> ui/a.ts -> ui/b.ts"],
  ["a new folder", "misc/a.ts", "", "no layer"],
])("%s is refused", (_, file, text, why) => {
  const faults = check({ "ui/b.ts": 'import "./a";', "play/c.ts": "", [file]: text });
  expect(faults).toEqual([expect.stringContaining(why)]);
});
