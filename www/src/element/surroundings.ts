// What the page around an element tells it: its language, its colours, and whether it is in view.

import { batch, signal } from "@preact/signals-core";
import { create, type Dispose } from "../board/dom";
import { hex, isLight, shade } from "../draw/colour";
import type { Theme } from "../draw/theme";
import { COLOURS } from "../draw/tile";
import type { Language } from "../model/language";

/** The colours of the host's CSS, as `#rrggbb`. Those that it does not set are missing. */
export interface Palette {
  text?: string;
  frame?: string;
  well?: string;
  blocks: (string | undefined)[];
}

/** A board starts drawing a little before it scrolls in. */
const NEAR = "100px";

function languageOf(host: Element): Language {
  let tag: string | null | undefined;
  // `closest` stops at a shadow root, and the element may stand inside another's.
  for (let at: Element | undefined = host; at && !tag; at = (at.getRootNode() as ShadowRoot).host) {
    tag = at.closest("[lang]")?.getAttribute("lang");
  }
  return /^zh\b/i.test(tag || navigator.language) ? "zh-CN" : "en";
}

/**
 * A canvas cannot use CSS, so an unseen element takes each colour. The browser works out any
 * notation for it, and its transition (see element.css) tells when the colour changes.
 */
function probeOf(colour: string): HTMLElement {
  const probe = create("i");
  probe.style.color = `color-mix(in srgb, ${colour} 100%, transparent)`;
  return probe;
}

function colourOf(probe: Element): string | undefined {
  // It reads "color(srgb 1 0.5 0 / 0.8)".
  const numbers = getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const [red, green = 0, blue = 0, alpha = 1] = numbers.map(Number);
  if (red === undefined || alpha === 0) return undefined;
  return hex([red, green, blue].map((share) => 255 * share));
}

/** A theme with the host's colours, and the lights and shadows that go with them. */
export function restyled(theme: Theme, { frame, well }: Palette): Theme {
  return {
    ...theme,
    ...(frame && {
      stone: frame,
      stoneLight: shade(frame, 0.25),
      stoneDark: shade(frame, -0.25),
      label: shade(frame, isLight(frame) ? -0.8 : 0.9),
    }),
    ...(well && {
      well,
      wellShadow: shade(well, -0.25),
      socket: shade(well, -0.06),
      socketShadow: shade(well, -0.12),
    }),
  };
}

export class Surroundings {
  readonly language = signal<Language>("en");
  readonly palette = signal<Palette>({ blocks: [] });
  readonly inView = signal(false);
  readonly probes = create("div", { class: "probes" });
  readonly #host: Element;

  constructor(host: Element) {
    this.#host = host;
    const blocks = Array.from({ length: COLOURS }, (_, index) => `colour-${index + 1}`);
    const names = ["frame", "well", ...blocks].map((name) => `var(--mayan-${name}, transparent)`);
    this.probes.append(...["currentColor", ...names].map(probeOf));
    this.probes.addEventListener("transitionend", () => this.refresh());
  }

  refresh(): void {
    const [text, frame, well, ...blocks] = [...this.probes.children].map(colourOf);
    const palette = { text, frame, well, blocks };
    batch(() => {
      this.language.value = languageOf(this.#host);
      if (JSON.stringify(palette) !== JSON.stringify(this.palette.peek()))
        this.palette.value = palette;
    });
  }

  /** `shown` has no box until its board has loaded. Before that, all boards stand at the top. */
  watch(shown: Element): Dispose {
    const show = (inView: boolean): void =>
      batch(() => {
        if (inView) this.refresh();
        this.inView.value = inView;
      });
    const scrolling = new IntersectionObserver(
      (entries) => show(entries.at(-1)?.isIntersecting ?? false),
      { rootMargin: NEAR },
    );
    scrolling.observe(shown);
    const language = new MutationObserver(() => this.refresh());
    language.observe(document, { subtree: true, attributeFilter: ["lang"] });
    // Paper shows every board. Observing afresh afterwards reports where this one really is.
    const listening = new AbortController();
    addEventListener("beforeprint", () => show(true), listening);
    const observeAfresh = (): void => {
      scrolling.disconnect();
      scrolling.observe(shown);
    };
    addEventListener("afterprint", observeAfresh, listening);
    this.language.value = languageOf(this.#host);
    return () => {
      scrolling.disconnect();
      language.disconnect();
      listening.abort();
      this.inView.value = false;
    };
  }
}
