// What the site's addresses mean. No other module reads or builds one.

/** Values are as the address has them, so that each place can say what is wrong with one. */
export type Route =
  | { page: "solve"; code?: string; game?: string }
  /** With a code, that board as a challenge; without, wherever the player left off. */
  | { page: "play"; code?: string }
  /** Without a number, the list of levels. */
  | { page: "level"; level?: string }
  /** Without a date, the puzzle of whatever day it is. */
  | { page: "daily"; date?: string; game?: string }
  | { page: "pack"; code: string; level?: string }
  | { page: "contest" }
  | { page: "learn"; topic?: string };

export const PLACES = ["solve", "play", "contest"] as const;

export type Place = (typeof PLACES)[number];

export function placeOf({ page }: Route): Place {
  if (page === "solve") return "solve";
  return page === "contest" || page === "learn" ? "contest" : "play";
}

export function routeOf({ searchParams: query, hash }: URL): Route {
  const get = (key: string): string | undefined => query.get(key) || undefined;
  const code = hash.slice(1) || undefined;
  if (query.has("daily")) return { page: "daily", date: get("daily"), game: get("for") };
  if (query.has("pack")) return { page: "pack", code: code ?? "", level: get("level") };
  if (query.has("level") || query.has("levels")) return { page: "level", level: get("level") };
  if (query.has("play")) return { page: "play", code };
  if (query.has("learn")) return { page: "learn", topic: get("learn") };
  if (query.has("contest")) return { page: "contest" };
  return { page: "solve", code, game: query.get("game") ?? undefined };
}

/** The route of a pasted text, if it is a whole address. */
export function routeIn(text: string): Route | undefined {
  try {
    return routeOf(new URL(text.trim()));
  } catch {
    return undefined;
  }
}

function queryOf(route: Route): Record<string, string | undefined> {
  switch (route.page) {
    case "solve":
      return { game: route.game };
    case "level":
      return route.level ? { level: route.level } : { levels: "" };
    case "daily":
      return { daily: route.date ?? "", for: route.game };
    case "pack":
      return { pack: "", level: route.level };
    case "learn":
      return { learn: route.topic ?? "" };
    case "play":
    case "contest":
      return { [route.page]: "" };
  }
}

function build(base: string, route: Route, lang?: string): string {
  const url = new URL(base, location.href);
  const pairs = Object.entries({ ...queryOf(route), lang }).filter(
    (pair): pair is [string, string] => pair[1] !== undefined,
  );
  // A key without a value is a flag, and reads better without its "=".
  url.search = new URLSearchParams(pairs).toString().replace(/=(?=&|$)/g, "");
  url.hash = ("code" in route && route.code) || "";
  return url.href;
}

/** A link to give to others, on the base set at build time or else on the page's own address. */
export function linkTo(route: Route): string {
  return build(import.meta.env.VITE_BASE_URL || location.href, route);
}

/** An address within this visit. It keeps a language that was asked for. */
export function addressOf(route: Route): string {
  return build(location.href, route, askedFor("lang"));
}

export function currentAddress(): string {
  return location.href;
}

export function currentRoute(): Route {
  return routeOf(new URL(location.href));
}

/** An option of the present address that is no part of its route. */
export function askedFor(
  option: "lang" | "theme" | "mode" | "autoplay" | "loop",
): string | undefined {
  return new URLSearchParams(location.search).get(option) ?? undefined;
}

export function addressWithoutLanguage(): string {
  return build(location.href, currentRoute());
}

/** Whether an address means "this computer", and so something else on any other. */
export function isLocal(address: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}
