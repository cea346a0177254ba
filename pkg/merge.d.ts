import type { Answer } from "./wasm/mayan.js";
/** What a proof and a hunt for the same shortest answer know between them. */
export declare function merge(proof: Answer, hunt: Answer | undefined): Answer;
