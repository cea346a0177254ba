import { tag } from "../draw/markup";
import { linkTo } from "../platform/address";

/** The address of one of the site's files, for another page to load. */
export function siteFile(name: string): string {
  return new URL(name, linkTo({ page: "solve" })).href;
}

/** The HTML that gives a page <mayan-board>. */
export function scriptTag(): string {
  return `<${tag("script", { type: "module", src: siteFile("element.js") })}></script>`;
}
