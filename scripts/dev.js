// Serves the page from its sources, on a fresh clone too.

import { installDependencies } from "./dependencies.js";
import { run } from "./run.js";

installDependencies();
run("vite www");
