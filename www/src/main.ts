import init from "mayan-puzzle";
import "./ui/base.css";
import { PLACE_VIEWS } from "./app/places";
import { start } from "./app/start";
import { currentRoute, placeOf } from "./platform/address";

// A rejection is left unhandled on purpose: boot.js shows it.
Promise.all([init(), PLACE_VIEWS[placeOf(currentRoute())].load()]).then(() => {
  // Where boot.js has found the browser too old, its message stays.
  if (document.getElementById("boot-old")?.hidden) start();
});
