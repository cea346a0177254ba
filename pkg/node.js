import { nodePlatform } from "./node-platform.js";
import { platform } from "./platform.js";
Object.assign(platform, nodePlatform(() => new URL("./node-worker.js", import.meta.url)));
export * from "./index.js";
export { default } from "./index.js";
