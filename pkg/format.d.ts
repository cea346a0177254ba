import type { Format, Game, Loss, Move, Reading, Shared } from "./wasm/mayan.js";
/** How to read a text. */
export interface ReadOptions {
    /** The size and rules of contest text or a grid. JSON and links hold their own. */
    game?: Game | (string & {}) | undefined;
    /** The format, if it is not to be told from the text. */
    from?: Format | (string & {}) | undefined;
}
/** The one valid puzzle in a text or in a file's bytes, in any format, with defaults filled in. */
export declare function parse(text: string | Uint8Array, options?: ReadOptions): Shared;
/** Like `parse`, but it also takes a board that breaks the rules, moves, or a set of puzzles. */
export declare function read(text: string | Uint8Array, options?: ReadOptions): Reading;
/** The part of a link after "#". */
export declare function encode(shared: Shared): string;
/** What a link or its code holds, with defaults filled in. A cut or mistyped one throws. */
export declare function decode(linkOrCode: string): Shared;
/** The puzzle as text, ending in a line break. Contest text needs a limit. */
export declare function write(shared: Shared, format: Format): string;
/** What would differ if the puzzle were written in this format and read again. */
export declare function losses(shared: Shared, format: Format): Loss[];
/** The contest's output for these moves, a line for each. */
export declare function writeMoves(moves: Move[]): string;
