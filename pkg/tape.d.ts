/** A value as an error message names it. */
export declare function inWords(value: unknown): string;
/** A copy of a value, in which whatever JSON cannot hold is only described. */
export declare function record(root: unknown, maxDepth: number): number[];
