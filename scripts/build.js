// Builds the static site into www/dist, on a fresh clone too.

import { installDependencies } from "./dependencies.js";
import { ASIDE, run } from "./run.js";

installDependencies();
run("vite build www --logLevel warn", ASIDE);
