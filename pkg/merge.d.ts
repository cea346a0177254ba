import type { Answer } from "./wasm/mayan.js";
/**
 * What is known of a shortest answer, with the shorter list or higher bound of some news. That
 * never finishes a search: another list as short may come earlier in move order.
 */
export declare function merge(known: Answer, news: Answer): Answer;
