/** Makes an element. Children that are strings stay text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(
  attributes: Record<string, string>,
  onClick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const element = el("button", { type: "button", part: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** The attributes that name a button with no text. */
export const named = (name: string) => ({ "aria-label": name, title: name });

export function setName(element: HTMLElement, name: string): void {
  element.ariaLabel = element.title = name;
}

/** Gives an element these children. Those that it has already are not moved, and keep the focus. */
export function setChildren(parent: HTMLElement, children: readonly Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  }
}

/** A line icon from a path in a box of 24. */
export function icon(outline: string): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  const path = make("path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

export const hasFocus = (element: Element): boolean => element.matches(":focus-within");

export const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
