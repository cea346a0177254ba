// Lets the site's own JSX hold the element.

import type { HTMLAttributes } from "preact";
import type { MayanBoardElement, MayanBoardProps } from "./element";

declare module "preact/jsx-runtime" {
  namespace JSX {
    interface IntrinsicElements {
      "mayan-board": MayanBoardProps & HTMLAttributes<MayanBoardElement>;
    }
  }
}
