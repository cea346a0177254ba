/** Writes HTML and SVG in which text stays text. */

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function short(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** The inside of a tag. Attributes without a value are left out. */
export function tag(name: string, attributes: Record<string, string | number | undefined>): string {
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return `${key}="${typeof value === "number" ? short(value) : escaped(value)}"`;
  });
  return [name, ...written].join(" ");
}
