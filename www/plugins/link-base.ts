import type { Plugin } from "vite";

/** Refuses a base for links that a browser would read as some other address. */
export function checkLinkBase(): Plugin {
  return {
    name: "mayan:link-base",
    configResolved({ env }) {
      const base: string | undefined = env.VITE_BASE_URL;
      if (!base || (/^https?:\/\/[^?#]+\/$/.test(base) && URL.canParse(base))) return;
      throw new Error(
        `VITE_BASE_URL must be a whole address that ends in "/", such as https://example.org/mayan/, not ${base}`,
      );
    },
  };
}
