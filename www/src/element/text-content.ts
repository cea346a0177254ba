// The puzzle that is written inside an element.

/** Blog editors write a line break as `<br>` or a new paragraph, which `textContent` would drop. */
function linesIn(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return "";
  const text = [...node.childNodes].map(linesIn).join("");
  return node.matches("br, p, div") ? `${text}\r` : text;
}

/** Takes off the indentation of the HTML, in which a grid would see empty cells. */
export function unindented(text: string): string {
  if (!/^[ \t]*\n/.test(text)) return text;
  const lines = text.split("\n").slice(1);
  const indents = lines.map((line) => line.search(/[^ \t]/)).filter((indent) => indent >= 0);
  const least = indents.reduce((a, b) => Math.min(a, b), Infinity);
  return lines.map((line) => line.slice(least)).join("\n");
}

export function textIn(host: Element): string {
  const preformatted = host.querySelector("pre");
  // A `<br>` at the end of a line of the source is one break, not two.
  const text = linesIn(preformatted ?? host).replace(/\r\n?/g, "\n");
  return preformatted ? text : unindented(text);
}
