/** Sets up offline use, and offers each new version. Nothing reloads until the user says so. */

import { isLocal } from "./address";

const SCRIPT = "./sw.js";

/** Tells the user of a new version, with the way to take it. */
type Offer = (accept: () => void) => void;

/** Where service workers are missing or blocked, the page simply works online. */
export async function workOffline(offerUpdate: Offer): Promise<void> {
  try {
    await register(navigator.serviceWorker, offerUpdate);
  } catch {
    await leaveIfReplaced().catch(() => undefined);
  }
}

async function register(workers: ServiceWorkerContainer, offerUpdate: Offer): Promise<void> {
  const startedCached = workers.controller !== null;
  const registration = await workers.register(SCRIPT);
  if (startedCached) workers.controller?.postMessage("started");

  let offered = false;
  let accepted = false;
  const offer = (): void => {
    if (offered) return;
    offered = true;
    const run = (): void => {
      accepted = true;
      if (registration.waiting) registration.waiting.postMessage("update");
      else location.reload();
    };
    offerUpdate(run);
  };
  const watch = (): void => {
    // The very first build has nothing to replace, and waits only for an instant.
    if (registration.waiting && registration.active) offer();
    registration.installing?.addEventListener("statechange", watch, { once: true });
  };
  watch();
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
  });

  // An installed app may stay open for weeks without a navigation to prompt the browser.
  const check = (): void => {
    if (!document.hidden) registration.update().catch(() => leaveIfReplaced().catch(() => {}));
  };
  document.addEventListener("visibilitychange", check);
  if (startedCached) check();
}

/** A port on localhost serves one project today and another tomorrow, which ours must not hide. */
async function leaveIfReplaced(): Promise<void> {
  if (!isLocal(location.href)) return;
  const { ok, headers } = await fetch(SCRIPT, { cache: "no-store" });
  if (ok && headers.get("Content-Type")?.includes("javascript")) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
}
