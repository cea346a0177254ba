/** A value as an error message names it. */
export declare function inWords(value: unknown): string;
/** What an object holds under a key, as a list of one: src/wasm/tape.rs says why. */
export declare function listed(object: object, key: string): [unknown];
/** A copy of a value, in which whatever JSON cannot hold is only described. */
export declare function record(root: unknown, maxDepth: number): number[];
