/** Takes the picture that another app has shared to this one, which the service worker has kept. */
export async function takeSharedPicture(): Promise<Blob | undefined> {
  try {
    // Named as in service-worker.ts, which can import nothing.
    const cacheName = `mayan-shared ${new URL("./", document.baseURI)}`;
    const kept = await caches.match("shared-picture", { cacheName });
    const picture = await kept?.blob();
    if (kept) await caches.delete(cacheName);
    return picture;
  } catch {
    // Plain HTTP and some private windows have no caches, and so nothing was shared.
    return undefined;
  }
}
