import type { Plugin } from "vite";

/**
 * The source page names boot.js by its place on the disk, so that it too can say why it does not
 * run when someone opens it as a file. Served or built, the files of `public/` lie beside the page.
 */
export function bootScript(): Plugin {
  return {
    name: "mayan:boot",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace('src="public/boot.js"', 'src="/boot.js"'),
    },
  };
}
