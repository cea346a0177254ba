import init from "mayan-puzzle";
import "./ui/base.css";
import { loadPanel } from "./app/panels";
import { start } from "./app/start";
import { isForPlay } from "./dialogs/open/links";
import { storageWaits } from "./platform/storage";

storageWaits.value = true;
const firstPanel = loadPanel(isForPlay(new URL(location.href)) ? "play" : "solve");

// A rejection is left unhandled on purpose: boot.js shows it.
Promise.all([init(), firstPanel]).then(() => {
  storageWaits.value = false;
  // Where boot.js has found the browser too old, its message stays.
  if (document.getElementById("boot-old")?.hidden) start();
});
