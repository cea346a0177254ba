/** A name that no other tab will pick. `randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
