// <mayan-board>: turns attributes and properties into a board's state, and its changes into events.

import { batch, effect, signal, untracked } from "@preact/signals-core";
import init, { type Move, simulate } from "mayan-puzzle";
import { type Dispose, disposeAll } from "../board/dom";
import { readContent, readPicture } from "./content";
import { shortcut } from "./controls";
import { readMarks } from "./marks";
import { BoardState, type Style } from "./state";
import { Surroundings } from "./surroundings";
import { textIn, unindented } from "./text-content";
import type { MayanBoardSettings } from "./types/element";
import { isGiven, jsonOf, readCaptions, readChoice, readCount, readFlag } from "./values";
import { showElement } from "./view";

const FLAGS = ["autoplay", "loop", "coordinates", "numbers", "crop"] as const;
/** Properties that are their attributes. The others may hold objects, and leave theirs alone. */
const WORDS = ["mode", "theme", "game"] as const;
const VALUES = ["puzzle", "marks", "captions"] as const;
const NAMES = [...FLAGS, ...WORDS, ...VALUES, "moves", "step"] as const;
/** A change to one of these starts the board again. */
const CONTENT: Name[] = ["puzzle", "game", "moves", "mode"];

type Name = keyof MayanBoardSettings;

// In Node, where pages are rendered ahead of time, there is nothing to extend.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

let moduleLoaded = false;

export class MayanBoardElement extends Base {
  static readonly observedAttributes = [...NAMES, "lang"];

  readonly #given: Partial<Record<Name, unknown>> = {};
  /** The JSON of each setting, which is the same for equal ones. */
  readonly #fingerprints: Partial<Record<Name | "text", string>> = {};
  /** The settings that have changed since they were last applied. */
  readonly #changed = new Set<Name>(["puzzle"]);
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #around = new Surroundings(this);
  readonly #state = new BoardState((move) => {
    this.#emit("move", { move: { ...move }, step: this.#state.step.peek() });
  });
  /** Whether the replay is to play as soon as it has moves and is in view. */
  readonly #toPlay = signal(false);
  #applying: Promise<void> | undefined;
  #solving: Promise<void> | undefined;
  #disconnect: Dispose | undefined;

  static {
    const define = (name: Name, access: PropertyDescriptor & ThisType<MayanBoardElement>): void => {
      Object.defineProperty(MayanBoardElement.prototype, name, { configurable: true, ...access });
    };
    for (const name of FLAGS) {
      define(name, {
        get() {
          return readFlag(this.#given[name]);
        },
        set(value) {
          if (readFlag(value)) this.setAttribute(name, "");
          else this.removeAttribute(name);
        },
      });
    }
    for (const name of WORDS) {
      define(name, {
        get() {
          return this.#given[name] ?? { mode: "replay", theme: "auto", game: null }[name];
        },
        set(value) {
          if (isGiven(value) && value !== "") this.setAttribute(name, value);
          else this.removeAttribute(name);
        },
      });
    }
    for (const name of VALUES) {
      define(name, {
        get() {
          return this.#given[name] ?? null;
        },
        set(value) {
          this.#set(name, value);
        },
      });
    }
  }

  get moves(): Move[] {
    this.#apply();
    return this.#state.moves();
  }

  set moves(moves: unknown) {
    this.#set("moves", moves);
  }

  get step(): number {
    this.#apply();
    return this.#state.step.peek();
  }

  set step(step: unknown) {
    this.#set("step", step);
  }

  get ready(): Promise<void> {
    const [applying, solving] = [this.#applying, this.#solving];
    return Promise.all([applying, solving]).then(() => {
      // Applying the settings may have begun a search, or they may have changed again.
      if (this.#applying || this.#solving !== solving) return this.ready;
    });
  }

  async move(move: Move): Promise<boolean> {
    if (!moduleLoaded) await this.#applying;
    this.#apply();
    const game = this.#state.game();
    if (!game || this.#state.error.peek()) return false;
    try {
      simulate(game.puzzle, [...game.line.slice(0, game.at), move]);
    } catch (error) {
      this.#emit("error", error);
      return false;
    }
    return this.#state.mover.play(move);
  }

  play(): void {
    this.#apply();
    this.#toPlay.value = true;
  }

  pause(): void {
    this.#apply();
    this.#toPlay.value = false;
    // In play, the picture has to catch up with the game.
    if (this.#state.mode.peek() !== "play") this.#state.playback.pause();
  }

  attributeChangedCallback(name: Name | "lang", _: string | null, value: string | null): void {
    if (name === "lang") this.#around.refresh();
    else this.#set(name, name === "puzzle" && value ? unindented(value) : value);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the real one.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const onKey = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && shortcut(this.#state, event)) event.preventDefault();
    };
    this.addEventListener("keydown", onKey);
    this.#disconnect?.();
    this.#disconnect = disposeAll(
      showElement(this.#root, this.#state, this.#around),
      this.#watchText(),
      this.#reportChanges(),
      // Undone after the view, since being taken out of the page counts as leaving the view.
      effect(() => this.#playWhileInView()),
      () => this.removeEventListener("keydown", onKey),
    );
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#disconnect?.();
    this.#disconnect = undefined;
    if (this.#state.search.peek() !== "running") return;
    this.#state.stopSearch();
    this.#changed.add("puzzle");
  }

  #emit(name: string, detail: unknown): void {
    // An `error` that bubbled would reach the window, whose handlers take it for a crash.
    const travels = name !== "error";
    const event = new CustomEvent(name, { detail, bubbles: travels, composed: travels });
    untracked(() => this.dispatchEvent(event));
  }

  #set(name: Name, value: unknown): void {
    // A framework may set an equal object on every render, which must not start the game again.
    const text = jsonOf(value ?? null);
    const same = text !== undefined && text === this.#fingerprints[name];
    this.#given[name] = value;
    this.#fingerprints[name] = text;
    if (same && name !== "step") return;
    this.#changed.add(name);
    this.#schedule();
  }

  /** Settings are applied together, so that a new puzzle never meets the old one's moves. */
  #schedule(): void {
    this.#applying ??= init().then(
      () => {
        moduleLoaded = true;
        this.#applying = undefined;
        this.#apply();
      },
      (error: unknown) => {
        this.#applying = undefined;
        this.#fail(error);
      },
    );
  }

  #fail(error: unknown): void {
    batch(() => {
      this.#state.clear();
      this.#state.error.value = error;
    });
    this.#emit("error", error);
  }

  #apply(): void {
    if (!moduleLoaded || this.#changed.size === 0) return;
    const changed = new Set(this.#changed);
    this.#changed.clear();
    const state = this.#state;
    const restart = !state.mode.peek() || CONTENT.some((name) => changed.has(name));
    untracked(() =>
      batch(() => {
        try {
          state.error.value = undefined;
          if (restart) this.#load();
          else if (changed.has("step")) state.goTo(readCount("step", this.#given.step ?? 0));
          if (!state.mode.peek()) return;
          state.style.value = this.#readStyle();
          const autoplay = readFlag(this.#given.autoplay);
          if (autoplay && (restart || changed.has("autoplay"))) this.play();
          else if (changed.has("autoplay")) this.pause();
        } catch (error) {
          this.#fail(error);
        }
      }),
    );
  }

  #load(): void {
    const puzzle = this.#given.puzzle ?? textIn(this);
    // The puzzle may be yet to come, from the parser or from a script.
    if (typeof puzzle === "string" && puzzle.trim() === "") {
      this.#state.clear();
      return;
    }
    const mode = readChoice("mode", this.#given.mode, ["replay", "play", "still"]);
    const content = (mode === "still" ? readPicture : readContent)({ ...this.#given, puzzle });
    this.#state.show(content, mode);
    if (mode === "replay" && content.puzzle && !content.hasMoves) {
      this.#solving = this.#state.solve(content.puzzle).catch((error) => this.#fail(error));
    }
  }

  #readStyle(): Style {
    const given = this.#given;
    return {
      theme: readChoice("theme", given.theme, ["auto", "light", "dark"]),
      loop: readFlag(given.loop),
      coordinates: readFlag(given.coordinates),
      numbers: readFlag(given.numbers),
      crop: readFlag(given.crop),
      marks: readMarks(given.marks, this.#state.playback.timeline.peek().size),
      captions: readCaptions(given.captions),
    };
  }

  #watchText(): Dispose {
    const reread = (): void => {
      const text = textIn(this);
      if (text === this.#fingerprints.text) return;
      this.#fingerprints.text = text;
      if (isGiven(this.#given.puzzle)) return;
      this.#changed.add("puzzle");
      this.#schedule();
    };
    reread();
    const observer = new MutationObserver(reread);
    observer.observe(this, { childList: true, characterData: true, subtree: true });
    return () => observer.disconnect();
  }

  #reportChanges(): Dispose {
    const { step, cleared } = this.#state;
    let [lastStep, wasCleared] = [step.peek(), cleared.peek()];
    return effect(() => {
      const [stepped, emptied] = [step.value !== lastStep, cleared.value && !wasCleared];
      [lastStep, wasCleared] = [step.value, cleared.value];
      if (stepped) this.#emit("step", { step: lastStep });
      if (emptied) this.#emit("cleared", { moves: untracked(() => this.#state.moves()) });
    });
  }

  /** Out of view a replay waits, and so asks for no frames. */
  #playWhileInView(): void {
    const { playback, mode } = this.#state;
    const hasMoves = mode.value !== "play" && playback.timeline.value.moves.length > 0;
    const [inView, toPlay] = [this.#around.inView.value, this.#toPlay.value];
    untracked(() => {
      if (!inView && playback.playing.value) {
        playback.pause();
        this.#toPlay.value = true;
      } else if (inView && toPlay && hasMoves) {
        this.#toPlay.value = false;
        if (playback.time.value === 0) playback.restart();
        else playback.play();
      }
    });
  }
}
