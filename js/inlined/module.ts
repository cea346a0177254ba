// Some bundlers, such as esbuild, leave behind the files that `new URL(…, import.meta.url)` names.
// The entry points in this folder carry the module and the worker's script as text instead.
// package.json leads to them by the condition "module", once it has ruled out the other bundlers.

import { platform } from "../platform.js";
import { GZIPPED_MODULE } from "../wasm/inlined.js";

function unpack(): Promise<ArrayBuffer> {
  const gzipped = Uint8Array.from(atob(GZIPPED_MODULE), (char) => char.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Makes `init()` take the module from the bundle, unless it is given an address. */
export function useInlinedModule(): void {
  const { load } = platform;
  platform.load = (url) => (url === undefined ? unpack() : load(url));
}
