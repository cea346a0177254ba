// `embed.html`: a <mayan-board> that fills an iframe, for pages that allow no script of their own.

import { effect } from "@preact/signals";
import init, { decode, encode, type Shared } from "mayan-puzzle";
import "../ui/base.css";
import { create } from "../board/dom";
import "../element";
import { askedFor, currentAddress } from "../platform/address";
import { followSystem, settings, themeName } from "../state/settings";
import { mainPageLink } from "../ui/snippet";
import { askedLanguage, defineStrings, language, languageOf } from "../ui/text/language";
import "./embed.css";

const t = defineStrings(
  { play: "Try it yourself", open: "Open in Mayan" },
  { play: "自己试试", open: "在 Mayan 中打开" },
);

const board = create("mayan-board", {
  mode: askedFor("mode"),
  autoplay: askedFor("autoplay"),
  loop: askedFor("loop"),
});
const newTab = { target: "_blank", rel: "noopener" };
const [playLink, openLink] = [create("a", newTab), create("a", newTab)];
const links = create("p", { class: "embed-links" });

function show(shared: Shared): void {
  // A link without moves hides its answer, so the board must not solve itself.
  board.puzzle = { moves: [], ...shared };
  playLink.href = mainPageLink({ page: "play", code: encode({ puzzle: shared.puzzle }) });
  const playing = board.mode === "play";
  openLink.href = playing ? playLink.href : mainPageLink({ page: "solve", code: encode(shared) });
  links.replaceChildren(...(playing ? [] : [playLink]), openLink);
}

async function followAddress(): Promise<void> {
  try {
    await init();
    show(decode(currentAddress()));
  } catch {
    // The board meets the same fault, and says what it is.
    board.puzzle = currentAddress();
    links.replaceChildren();
  }
}

followSystem();
askedLanguage.value = languageOf(askedFor("lang"));
/** The host page knows its own colours better than the system does. */
const askedTheme = (["light", "dark"] as const).find((name) => name === askedFor("theme"));
effect(() => {
  board.theme = askedTheme ?? themeName.value;
  board.numbers = settings.value.numbers;
  board.coordinates = settings.value.coordinates;
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = board.theme;
  playLink.textContent = t.play;
  openLink.textContent = t.open;
});

// The frame holds nothing else, so a key that is pressed beside the board is the board's too.
document.body.addEventListener("keydown", (event) => {
  if (event.target !== document.body) return;
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const copy = { key, shiftKey, ctrlKey, metaKey, altKey, cancelable: true };
  if (!board.dispatchEvent(new KeyboardEvent("keydown", copy))) event.preventDefault();
});
addEventListener("hashchange", followAddress);
document.getElementById("player")?.replaceChildren(board, links);
followAddress();
