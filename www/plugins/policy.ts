import type { Plugin } from "vite";

/** Only the site's own files, with nothing inline and no `eval`. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  // Tiles cut from a screenshot, and pictures that in-app browsers save only from such addresses.
  "img-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const CHARSET = /<meta charset[^>]*>/;

/** Puts the Content-Security-Policy in each page, since static hosts seldom set headers. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "mayan:policy",
    // The development server injects styles and opens a socket.
    apply: "build",
    transformIndexHtml(html, { path }) {
      if (!CHARSET.test(html))
        throw new Error(`${path} has no <meta charset> to put the policy by`);
      const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
      return html.replace(CHARSET, (charset) => `${charset}\n    ${meta}`);
    },
  };
}
