// The page's address: reading and writing it, and building links that never depend on it.

type Query = Record<string, string>;

function addressOf(base: string, query: Query, code: string): string {
  const url = new URL(base, location.href);
  // A key without a value is a flag, and reads better without its "=".
  url.search = new URLSearchParams(query).toString().replace(/=(?=&|$)/g, "");
  url.hash = code;
  return url.href;
}

/** A whole link to a code, on the base set at build time or else on the page's own address. */
export function linkTo(code: string, query: Query = {}): string {
  return addressOf(import.meta.env.VITE_BASE_URL || location.href, query, code);
}

function replaceAddress(address: string): void {
  if (address === location.href) return;
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari and sandboxed frames may refuse. Nothing relies on the address being up to date.
  }
}

/** Rewrites the address, keeping a language asked for in it. It adds nothing to the history. */
export function setAddress(query: Query, code = ""): void {
  const lang = new URLSearchParams(location.search).get("lang");
  replaceAddress(addressOf(location.href, lang ? { ...query, lang } : query, code));
}

export function forgetLanguage(): void {
  const { lang: _, ...query } = Object.fromEntries(new URLSearchParams(location.search));
  replaceAddress(addressOf(location.href, query, location.hash));
}
