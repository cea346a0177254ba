// Fetches the compiler from the site, and keeps it for use offline.

import type { Manifest, Part } from "./manifest";

/** The build fills it in. */
declare const COMPILER_MANIFEST: Manifest;

const MANIFEST = COMPILER_MANIFEST;
const PARTS = [...MANIFEST.llvm, ...MANIFEST.system];

export const DOWNLOAD_BYTES = PARTS.reduce((sum, part) => sum + part.bytes, 0);
export const NOTICES = "compiler/NOTICES.txt";

/** The site was published without the compiler, as the npm package is. */
export class NoCompiler extends Error {}

/** The connection failed, or gave something other than the file. */
export class DownloadFailed extends Error {}

/** Copies of the site on one origin each have their own. The service worker leaves it alone. */
function cacheName(): string {
  return `mayan-compiler ${new URL(".", document.baseURI)}`;
}

/** There is none over plain HTTP, or where site data is blocked. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(cacheName());
  } catch {
    return undefined;
  }
}

export async function isDownloaded(): Promise<boolean> {
  const cache = await openCache();
  const kept = await Promise.all(PARTS.map(({ path }) => cache?.match(path).catch(() => false)));
  return kept.every(Boolean);
}

/** For when the files turn out to be damaged. */
export async function forgetDownload(): Promise<void> {
  if (await openCache()) await caches.delete(cacheName());
}

async function fetchPart(
  { path, bytes }: Part,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const response = await fetch(path, { signal });
  // Some hosts answer every unknown address with their front page.
  const isPage = response.ok && response.headers.get("Content-Type")?.startsWith("text/html");
  if (isPage || [403, 404, 410].includes(response.status)) throw new NoCompiler();
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const chunks: BlobPart[] = [];
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  const blob = new Blob(chunks);
  if (blob.size !== bytes) throw new Error(`${path}: ${blob.size} / ${bytes} B`);
  return blob;
}

/** Parts are kept as they arrive, so a second try goes on from where the first stopped. */
export async function download(
  signal: AbortSignal,
  onProgress: (bytes: number) => void,
): Promise<Record<keyof Manifest, Blob>> {
  const cache = await openCache();
  let done = 0;

  async function obtain(part: Part): Promise<Blob> {
    const kept = await cache?.match(part.path).then(
      (response) => response?.blob(),
      () => undefined,
    );
    if (kept?.size === part.bytes) {
      done += part.bytes;
      return kept;
    }
    onProgress(done);
    const blob = await fetchPart(part, signal, (count) => {
      done += count;
      onProgress(done);
    });
    // With no room to keep it, it still serves for this visit.
    await cache?.put(part.path, new Response(blob)).catch(() => undefined);
    return blob;
  }

  async function join(parts: Part[]): Promise<Blob> {
    const blobs: Blob[] = [];
    for (const part of parts) blobs.push(await obtain(part));
    return new Blob(blobs);
  }

  try {
    const files = { llvm: await join(MANIFEST.llvm), system: await join(MANIFEST.system) };
    for (const request of (await cache?.keys()) ?? []) {
      if (!PARTS.some(({ path }) => request.url.endsWith(path))) await cache?.delete(request);
    }
    return files;
  } catch (error) {
    if (error instanceof NoCompiler || signal.aborted) throw error;
    throw new DownloadFailed(error instanceof Error ? error.message : String(error));
  }
}
