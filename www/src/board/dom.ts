// The little that the views need to make and update elements without a framework.

/** Undoes what a view set up: its effects, observers and listeners. */
export type Dispose = () => void;

type Attributes = Record<string, string | number | undefined>;

/** Sets attributes, and removes those without a value. One that is right already is left alone. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function disposeAll(...parts: Dispose[]): Dispose {
  return () => {
    for (const dispose of parts) dispose();
  };
}

export interface IconButton {
  element: HTMLButtonElement;
  /** A spent button only dims: disabling it would throw the keyboard's focus away. */
  show(label: string, icon: string, spent?: boolean): void;
}

const SVG = "http://www.w3.org/2000/svg";

/** A round button, whose icon is a path stroked in a box of 24 by 24. */
export function iconButton(name: string, onClick: () => void): IconButton {
  const svg = document.createElementNS(SVG, "svg");
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  setAttributes(svg, { viewBox: "0 0 24 24", "aria-hidden": "true" });
  const element = create("button", { type: "button", class: `replay-button ${name}` }, svg);
  element.addEventListener("click", onClick);
  return {
    element,
    show(label, icon, spent = false) {
      setAttributes(element, { "aria-label": label, title: label });
      setAttributes(path, { d: icon });
      element.classList.toggle("spent", spent);
    },
  };
}
