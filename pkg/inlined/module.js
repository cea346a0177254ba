import { platform } from "../platform.js";
import { GZIPPED_MODULE } from "../wasm/inlined.js";
function unpack() {
    const gzipped = Uint8Array.from(atob(GZIPPED_MODULE), (char) => char.charCodeAt(0));
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
}
export function useInlinedModule() {
    const { load } = platform;
    platform.load = (url) => (url === undefined ? unpack() : load(url));
}
