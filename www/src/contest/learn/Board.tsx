import { h, type JSX } from "preact";
import "../../element";
import type { MayanBoardSettings } from "../../element/types/element";
import { themeName } from "../../state/settings";
import { language } from "../../ui/text/language";

/** The package's own element, in the page's theme and language. */
export function Board(settings: MayanBoardSettings): JSX.Element {
  const props = { crop: true, ...settings, theme: themeName.value, lang: language.value };
  return h("mayan-board", props as object);
}
