import type { JSX } from "preact";
import { language } from "../ui/text/language";

/** Opens the element's examples beside the page, and in its language. */
export function ExamplesLink({ children }: { children: string }): JSX.Element {
  return (
    <a href={`examples.html?lang=${language.value}`} target="_blank" rel="noopener">
      {children}
    </a>
  );
}
