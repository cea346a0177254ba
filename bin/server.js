import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * The file under `root` that a request asks for, if there is one.
 * @param {string} root
 * @param {string} url
 * @returns {Promise<{ type: string, body: Buffer } | undefined>}
 */
async function find(root, url) {
  try {
    const path = decodeURIComponent(new URL(url, "http://localhost").pathname);
    const file = join(root, path, path.endsWith("/") ? "index.html" : "");
    if (!file.startsWith(join(root, sep))) return undefined;
    return { type: TYPES[extname(file)] ?? "application/octet-stream", body: await readFile(file) };
  } catch {
    return undefined;
  }
}

/**
 * Serves a folder as a static host would.
 * @param {string} root
 * @param {{ port: number, host: string }} address
 * @returns {Promise<import("node:http").Server>} once it listens
 */
export async function serve(root, { port, host }) {
  const server = createServer(async (request, response) => {
    const file = await find(root, request.url ?? "/");
    const type = file?.type ?? TYPES[".txt"];
    // As on GitHub Pages, so that a page on another origin can load the element from this site.
    if (/javascript|wasm/.test(type ?? "")) response.setHeader("Access-Control-Allow-Origin", "*");
    response.writeHead(file ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-cache" });
    response.end(file?.body ?? "Not found\n");
  });
  await once(server.listen(port, host), "listening");
  return server;
}
