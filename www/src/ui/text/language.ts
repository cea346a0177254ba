import { computed, signal } from "@preact/signals";
import type { Language } from "../../model/language";
import { settings } from "../../state/settings";

export { plural } from "../../model/language";

/** The language that a BCP 47 tag asks for, if the page speaks it. */
export function languageOf(tag: string | undefined): Language | undefined {
  if (tag && /^zh\b/i.test(tag)) return "zh-CN";
  return tag && /^en\b/i.test(tag) ? "en" : undefined;
}

/** The language that the address asks for. It outranks the setting, for this visit. */
export const askedLanguage = signal<Language | undefined>(undefined);

export const language = computed<Language>(() => {
  const chosen = askedLanguage.value ?? settings.value.language;
  if (chosen !== "auto") return chosen;
  return (globalThis.navigator?.languages ?? []).map(languageOf).find(Boolean) ?? "en";
});

/**
 * A feature's text in both languages, which must have the same keys and arguments.
 * Reading a key gives the present language's, and a component that reads one follows a switch.
 */
export function defineStrings<T extends object>(english: T, chinese: NoInfer<T>): Readonly<T> {
  return new Proxy(english, {
    get: (_, key) => Reflect.get(language.value === "en" ? english : chinese, key),
  });
}

/** Runs together those of the sentences that are there. Chinese has no space between them. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(language.value === "en" ? " " : "");
}
