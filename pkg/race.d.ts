import { type Request } from "./jobs.js";
import { type Handle, type Listener } from "./remote.js";
import type { Answer } from "./wasm/mayan.js";
/** Starts a search, and a hunt beside it if it turns out to be long. */
export declare function race(request: Request<Answer>, listener: Listener<Answer>): Pick<Handle, "stop">;
