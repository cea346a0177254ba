// Says why the page did not start. It is a classic script that is never compiled, so that it runs
// in browsers that cannot parse the rest, and when the rest does not arrive.
(() => {
  const modern = "WebAssembly" in window && "HTMLDialogElement" in window && "toReversed" in [];
  const onDisk = location.protocol === "file:";

  /** @param {string} id @param {(element: HTMLElement) => void} use */
  function withElement(id, use) {
    // The app removes these elements once it runs, and reports its own faults from then on.
    const find = () => {
      const element = document.getElementById(id);
      if (element) use(element);
    };
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", find);
    else find();
  }

  /** @param {boolean} old @param {string} reason */
  function fail(old, reason) {
    const cause = onDisk ? "boot-disk" : old ? "boot-old" : "boot-failed";
    withElement(cause, (element) => element.removeAttribute("hidden"));
    withElement("boot-reason", (element) => {
      element.textContent = reason;
    });
  }

  if (!modern || onDisk) fail(!modern, "");
  withElement("boot-retry", (button) => button.addEventListener("click", () => location.reload()));
  // A script's failure to load does not bubble, so it is caught on the way down.
  window.addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) fail(!modern, event.target.src);
      else if (event.message) fail(!modern, event.message);
    },
    true,
  );
  window.addEventListener("unhandledrejection", (event) => {
    const error = Object(event.reason);
    fail(!modern || error.code === "unsupported", String(error.message));
  });
})();
