// Damage for the fuzzers of stored data, files and settings.

export const ODD = [
  null,
  true,
  0,
  -1,
  1.5,
  13,
  100,
  1e21,
  "",
  "x",
  "__proto__",
  "\ud800",
  [],
  [[]],
  {},
];

/** Replaces, removes or repeats one part of a value, at any depth. */
export function damaged(value, random) {
  const entries = Object.entries(typeof value === "object" && value ? value : {});
  if (entries.length === 0 || random.next() < 0.05) return random.pick([...ODD, "长".repeat(300)]);
  const at = random.whole(0, entries.length - 1);
  const [key, part] = entries[at];
  const deeper = [[key, damaged(part, random)]];
  const repeated = [entries[at], [key, random.pick(entries)[1]]];
  entries.splice(at, 1, ...(random.next() < 0.85 ? deeper : random.pick([[], repeated])));
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
