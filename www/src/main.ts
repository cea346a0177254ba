import init from "mayan-puzzle";
import "./ui/base.css";
import { start } from "./app/start";

// A rejection is left unhandled on purpose: boot.js shows it.
init().then(start);
