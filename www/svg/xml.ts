/** Writes XML. Whatever is given as a value or as text stays one, and never becomes markup. */

export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** XML cannot hold these even as references: most control characters, and half a surrogate pair. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escaped(text: string): string {
  return text
    .replace(FORBIDDEN, "\ufffd")
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** `content` is markup. Attributes that are `false` or `undefined` are left out. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const pairs = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return "";
    return ` ${key}="${typeof value === "number" ? shortened(value) : escaped(value)}"`;
  });
  return `<${name}${pairs.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Four digits after the point, which is finer than any screen or printer. */
export function shortened(value: number): number {
  return Number(value.toFixed(4));
}
