import type { Cell, FormatFault, GenerateFault, Illegal, Move, RulesFault } from "./wasm/mayan.js";
/** Every code that this version throws. A later one may have more. */
export type ErrorCode = Exclude<(FormatFault | RulesFault | GenerateFault)["code"], "rules"> | "bad-option" | "not-ready" | "unsupported" | "load-failed" | "worker-failed";
/** A fault, as plain data. Which fields it has besides `code` and `message` depends on the code. */
export interface ErrorInfo {
    /** What is wrong, in kebab case. Codes never change; messages may. */
    code: ErrorCode | (string & {});
    /** The same in English. */
    message: string;
    /** The line of the text at fault, from 1. */
    line?: number;
    /** The place in that line, from 1. */
    column?: number;
    /** The cells at fault. */
    cells?: Cell[];
    /** The place in its list of the move at fault, from 0. */
    index?: number;
    /** The move at fault. */
    move?: Move;
    /** The rule that was broken. */
    why?: Illegal | (string & {});
    [field: string]: unknown;
}
/** An `Error` with the fields of an {@link ErrorInfo}. */
export interface MayanError extends Error, ErrorInfo {
}
/** What every function of this package throws. */
export declare const MayanError: {
    new (info: ErrorInfo): MayanError;
    readonly prototype: MayanError;
};
/** Whether something that the module threw is a refusal. Anything else is a crash. */
export declare function isErrorInfo(thrown: unknown): thrown is ErrorInfo;
/** The words of whatever was thrown. */
export declare function messageOf(thrown: unknown): string;
