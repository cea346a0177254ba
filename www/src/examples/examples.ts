// The examples' sources. The page runs exactly the text that it shows.

import scripted from "./scripted.js?raw";
import { t } from "./strings";

export interface Example {
  name: keyof typeof t.examples;
  html: string;
  css?: string;
  /** The site's policy allows no inline script, so `run` loads the file that `source` is from. */
  script?: { source: string; run(): Promise<unknown> };
}

export function examples(): Example[] {
  return [
    {
      name: "replay",
      html: `<mayan-board crop>
  ....d
  ..d.c
  .acad
  abbcb
</mayan-board>`,
    },
    {
      name: "play",
      html: `<mayan-board mode="play" crop>
  2 moves
  .b...
  .ab..
  aba..
</mayan-board>`,
    },
    {
      name: "still",
      html: `<mayan-board mode="still" crop
    coordinates numbers
    marks="0 0; 1 0; 3 0 left green">
  .b..b
  aa.ab
</mayan-board>`,
    },
    {
      name: "captions",
      html: `<mayan-board crop autoplay loop
    moves="2 1 right; 3 1 right; 3 0 right"
    captions="${t.captions.join(" |\n      ")}">
  3
  1 0
  2 1 0
  2 3 4 0
  3 1 0
  2 4 3 4 0
</mayan-board>`,
    },
    {
      name: "style",
      css: `.slate {
  width: 200px;
  --mayan-frame: #46506b;
  --mayan-well: #1f2433;
  --mayan-accent: #d4568c;
  --mayan-colour-1: hotpink;
  --mayan-colour-2: #8fd3ff;
}`,
      html: `<mayan-board class="slate" crop>
  .b...
  .ab..
  aba..
</mayan-board>`,
    },
    {
      name: "script",
      html: `<div id="game">
  <mayan-board mode="play" crop>
    aa.a.
  </mayan-board>
  <button>${t.showMe}</button>
  <output></output>
</div>`,
      script: {
        source: scripted.replace(/^\/\/.*\n/, ""),
        // @ts-expect-error It is a reader's plain script, which exports nothing.
        run: () => import("./scripted.js"),
      },
    },
    {
      name: "error",
      html: `<mayan-board>
  ..a..
  aa...
</mayan-board>`,
    },
  ];
}
