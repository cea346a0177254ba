import init from "mayan-puzzle";
import "./ui/base.css";
import { start } from "./app/start";

// A rejection is left unhandled on purpose: boot.js shows it.
init().then(() => {
  // Where boot.js has found the browser too old, its message stays.
  if (document.getElementById("boot-old")?.hidden) start();
});
