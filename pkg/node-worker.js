import { parentPort } from "node:worker_threads";
import { scheduler } from "./scheduler.js";
parentPort?.on("message", scheduler((reply) => parentPort?.postMessage(reply), setImmediate));
