/**
 * Keeps one whole build of the site for use offline. It is served as a classic script, so it
 * imports nothing; the build puts `BUILD` above it.
 */
declare const BUILD: {
  /** A hash of every file. Each page of the build carries it too. */
  version: string;
  /** Paths from the site's folder. */
  files: string[];
};

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
/** Caches belong to the whole origin, which other sites and other copies of this one may share. */
const PREFIX = `mayan ${scope} `;
const CACHE = PREFIX + BUILD.version;

/** One name for all the addresses of a file: any query, and `index.html` or `.html` left out. */
function keyOf(address: string): string {
  const { origin, pathname } = new URL(address, scope);
  return origin + pathname.replace(/\/index(\.html)?$/, "/").replace(/\.html$/, "");
}

const KEYS = new Set(BUILD.files.map(keyOf));

function isHashed(key: string): boolean {
  return key.startsWith(`${scope}assets/`);
}

async function download(file: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(new URL(file, scope), { cache });
  if (!response.ok) throw new Error(`${file} is missing`);
  const body = await response.blob();
  // While a host is being updated, it may give a page of another build, even in place of a file.
  const isPage = file.endsWith(".html");
  if (isPage ? !(await body.text()).includes(BUILD.version) : body.type.startsWith("text/html")) {
    throw new Error(`${file} is not of this build`);
  }
  // A copy, because a response that was redirected cannot answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** A hashed file never changes, so the copy that the page has just loaded will do. */
function obtain(file: string): Promise<Response> {
  const afresh = (): Promise<Response> => download(file, "reload");
  return isHashed(keyOf(file)) ? download(file, "force-cache").catch(afresh) : afresh();
}

/** Stores all of the build or none of it. If it fails, the build before stays in use. */
async function install(): Promise<void> {
  const fetched = await Promise.all(
    BUILD.files.map(async (file) => ({ file, response: await obtain(file) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ file, response }) => cache.put(keyOf(file), response)));
}

async function answer(request: Request): Promise<Response> {
  const key = keyOf(request.url);
  // A tab that was open during an update still runs the build before, and asks for its files.
  const where = isHashed(key) ? {} : { cacheName: CACHE };
  const kept = await caches.match(key, { ...where, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** Drops the other builds, once no tab can be running one and none is on its way in. */
async function tidy(): Promise<void> {
  const windows = await worker.clients.matchAll({ type: "window" });
  const names = await caches.keys();
  if (windows.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const stale = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/** A browser may drop a cache and keep its worker, which then has to fill it again. */
async function mend(): Promise<void> {
  if (!(await caches.has(CACHE))) await install().catch(() => undefined);
}

/** Keeps a picture that another app has shared, and opens the page, which takes it from there. */
async function receive(request: Request): Promise<Response> {
  const picture = (await request.formData()).get("picture");
  const cache = await caches.open(`mayan-shared ${scope}`);
  if (picture instanceof Blob) await cache.put(`${scope}shared-picture`, new Response(picture));
  return Response.redirect(scope, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

// The first visit's own tab goes offline too, without a reload.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const key = keyOf(request.url);
  // Whatever else the host keeps in or under this folder is none of our business.
  const isOurs = isHashed(key) || KEYS.has(key);
  if (request.method === "GET" && isOurs) event.respondWith(answer(request));
  // The manifest's share target.
  if (request.method === "POST" && key === `${scope}share`) event.respondWith(receive(request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(worker.skipWaiting());
  if (event.data === "started") event.waitUntil(mend().then(tidy));
});
