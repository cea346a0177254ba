import { effect } from "@preact/signals";
import { askedFor } from "../platform/address";
import { theme, themeName } from "../state/settings";
import { askedLanguage, language, languageOf } from "./text/language";

/** Keeps the document in the chosen language and theme. */
export function applyPreferences(): void {
  askedLanguage.value = languageOf(askedFor("lang"));
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = themeName.value;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", theme.value.page);
  });
}
