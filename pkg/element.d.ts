import type { Game, MayanError, Move } from "mayan-puzzle";
import type { Mark, PuzzleSource } from "./svg.js";

export type { Mark, PuzzleSource };

export type Mode = "replay" | "play" | "still";

/** What can be set, as an attribute or as a property. */
export interface MayanBoardSettings {
  /** Without it, the element's text is the puzzle. */
  puzzle?: PuzzleSource | null;
  /** The size and rules of a grid or of contest text. */
  game?: Game | null;
  /** Moves, or text such as `"2 1 right; 3 0 left"`. Without any, a replay solves the board. */
  moves?: readonly Move[] | string | null;
  /** How many of the moves are played. */
  step?: number | string | null;
  mode?: Mode | null;
  /** Plays the replay when it comes into view. */
  autoplay?: boolean;
  loop?: boolean;
  /** "auto" is dark where the text around the board is light. */
  theme?: "auto" | "light" | "dark" | null;
  coordinates?: boolean;
  /** Shows each colour's number. */
  numbers?: boolean;
  /** Leaves out the empty rows at the top. */
  crop?: boolean;
  /** Marks, or text such as `"2 0; 1 0 right red @1"`. */
  marks?: readonly Mark[] | string | null;
  /** One for each move, then one for the end. In text, `|` parts them. */
  captions?: readonly string[] | string | null;
}

export interface MayanBoardEventMap extends Omit<HTMLElementEventMap, "error"> {
  /** The reader, or `move()`, has made a move. */
  move: CustomEvent<{ move: Move; step: number }>;
  /** The number of moves played has changed. */
  step: CustomEvent<{ step: number }>;
  /** The last block has gone. */
  cleared: CustomEvent<{ moves: Move[] }>;
  /** A setting or the argument of `move()` is wrong, or the solver did not load. */
  error: CustomEvent<MayanError>;
}

type Properties = Required<Omit<MayanBoardSettings, "moves" | "step">>;

export interface MayanBoardElement extends HTMLElement, Properties {
  /** The moves of the replay, or those played so far. */
  get moves(): Move[];
  set moves(moves: MayanBoardSettings["moves"]);
  get step(): number;
  set step(step: MayanBoardSettings["step"]);
  /** Resolves once the present settings are shown, solved if need be, or their error is. */
  readonly ready: Promise<void>;
  /** Plays a move from the position shown, and says whether it was allowed. */
  move(move: Move): Promise<boolean>;
  /** Plays the replay to its end. */
  play(): void;
  pause(): void;

  addEventListener<Name extends keyof MayanBoardEventMap>(
    name: Name,
    listener: (this: MayanBoardElement, event: MayanBoardEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parts: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Name extends keyof MayanBoardEventMap>(
    name: Name,
    listener: (this: MayanBoardElement, event: MayanBoardEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parts: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "mayan-board": MayanBoardElement;
  }
}

/** The props in JSX, where `onstep` listens for `step`. */
export type MayanBoardProps = MayanBoardSettings & {
  [Name in "move" | "step" | "cleared" | "error" as `on${Name}`]?: (
    event: MayanBoardEventMap[Name],
  ) => unknown;
};

// This counts only in a project that has React's types.
declare module "react" {
  // @ts-ignore These names are missing where React is.
  type MayanAttributes = DetailedHTMLProps<HTMLAttributes<MayanBoardElement>, MayanBoardElement>;

  namespace JSX {
    interface IntrinsicElements {
      "mayan-board": MayanBoardProps & MayanAttributes;
    }
  }
}
