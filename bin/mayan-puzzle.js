#!/usr/bin/env node
// Serves the built page on this computer.

import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./server.js";

const SITE = fileURLToPath(new URL("../www/dist", import.meta.url));
// Saved boards belong to an origin, so the page keeps to one port whenever it is free.
const USUAL_PORT = 4173;
const USAGE = `Serves the Mayan puzzle's solver, editor and player.

Usage: mayan-puzzle [--port PORT] [--host ADDRESS]

  --port PORT     the port, or 0 for any [default: $PORT, or the first free one from ${USUAL_PORT}]
  --host ADDRESS  the address to listen on; 0.0.0.0 lets a phone on your network in
                  [default: 127.0.0.1]`;

/**
 * @param {string} host
 * @param {number} port
 * @returns {Promise<import("node:http").Server>}
 */
async function serveOnFreePort(host, port) {
  try {
    return await serve(SITE, { port, host });
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    return serveOnFreePort(host, port + 1);
  }
}

/**
 * What a browser would call a server that listens on this address.
 * @param {string} host
 * @returns {string[]}
 */
function namesOf(host) {
  if (host === "127.0.0.1") return ["localhost"];
  if (host !== "0.0.0.0") return [host.includes(":") ? `[${host}]` : host];
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = all.filter(({ family, internal }) => family === "IPv4" && !internal);
  return ["localhost", ...outward.map(({ address }) => address)];
}

/** @returns {Promise<void>} */
async function main() {
  const { values } = parseArgs({
    options: {
      port: { type: "string" },
      host: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const { port = process.env.PORT, host = "127.0.0.1" } = values;
  if (port && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Error(`a port is a number from 0 to 65535, not "${port}"`);
  }
  if (!existsSync(SITE)) throw new Error("the page is not built; run `npm run build` first");
  const server = await (port
    ? serve(SITE, { port: Number(port), host })
    : serveOnFreePort(host, USUAL_PORT));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const [first, ...others] = namesOf(host).map((name) => `http://${name}:${address.port}/`);
  console.log(`Mayan is at ${first} (Ctrl-C stops it)`);
  for (const other of others) console.log(`On your network: ${other}`);
}

main().catch((/** @type {Error} */ error) => {
  console.error(`mayan-puzzle: ${error.message}`);
  process.exitCode = 2;
});
