import { nodePlatform } from "../node-platform.js";
import { platform } from "../platform.js";
import { NODE_WORKER } from "../wasm/inlined.js";
import { useInlinedModule } from "./module.js";
const script = () => new URL(`data:text/javascript,${encodeURIComponent(NODE_WORKER)}`);
Object.assign(platform, nodePlatform(script));
useInlinedModule();
export * from "../index.js";
export { default } from "../index.js";
