import { platform, spawning, workerOf } from "../platform.js";
import { WORKER } from "../wasm/inlined.js";
import { useInlinedModule } from "./module.js";
platform.spawn = spawning(() => workerOf(WORKER));
useInlinedModule();
export * from "../index.js";
export { default } from "../index.js";
