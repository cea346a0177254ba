import { tag } from "../draw/markup";
import { linkTo, type Route } from "../platform/address";

/** The address of one of the site's files, for another page to load. */
export function siteFile(name: string): string {
  return new URL(name, linkTo({ page: "solve" })).href;
}

/** A link to the main page from one beside it, whose own file name `linkTo` would keep. */
export function mainPageLink(route: Route): string {
  const { search, hash } = new URL(linkTo(route));
  return siteFile(`./${search}${hash}`);
}

/** The HTML that gives a page <mayan-board>. */
export function scriptTag(): string {
  return `<${tag("script", { type: "module", src: siteFile("element.js") })}></script>`;
}
