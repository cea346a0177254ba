/** The compact player of `embed.html`, for an iframe on someone else's page. */
import { computed, effect } from "@preact/signals";
import init, { decode } from "mayan-puzzle";
import { type JSX, render } from "preact";
import "../ui/base.css";
import { themes } from "../draw/theme";
import { askedFor } from "../platform/address";
import { followSystem, themeName } from "../state/settings";
import { errorText } from "../ui/text/errors";
import { askedLanguage, language, languageOf } from "../ui/text/language";
import "./embed.css";
import { Player } from "./Player";

followSystem();
askedLanguage.value = languageOf(askedFor("lang"));
/** The host page knows its own colours better than the system does. */
const askedTheme = (["light", "dark"] as const).find((name) => name === askedFor("theme"));
const theme = computed(() => themes[askedTheme ?? themeName.value]);

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = askedTheme ?? themeName.value;
});

async function content(): Promise<JSX.Element> {
  try {
    await init();
    return <Player key={location.hash} shared={decode(location.href)} theme={theme} />;
  } catch (error) {
    return (
      <p class="embed-message note bad" role="alert">
        {errorText(error)}
      </p>
    );
  }
}

const root = document.getElementById("player");
if (root) {
  root.replaceChildren();
  const show = async (): Promise<void> => render(await content(), root);
  addEventListener("hashchange", show);
  show();
}
