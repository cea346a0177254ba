// The package's "mayan-puzzle/element". Its published types are in types/element.d.ts.

import { MayanBoardElement } from "./board-element";

export type { Mark, MayanBoardElement, MayanBoardEventMap, Mode } from "./types/element";

// Two copies of the package may meet on one page, and a name can be defined only once.
if (globalThis.customElements && !customElements.get("mayan-board")) {
  customElements.define("mayan-board", MayanBoardElement);
}
