import { tag } from "../draw/markup";
import { isLocal, linkTo, type Route } from "../platform/address";
import { defineStrings } from "./text/language";

const t = defineStrings(
  {
    local:
      "This HTML points at your own computer, so your readers would see no board. Publish the site, and copy it from there.",
  },
  { local: "这段 HTML 指向你自己的电脑，读者看不到棋盘。请先发布站点，再从那里复制。" },
);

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

/** A warning, if the site's files are where no other computer can load them. */
export function localWarning(): string | undefined {
  return isLocal(siteFile("element.js")) ? t.local : undefined;
}
