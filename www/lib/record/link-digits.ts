/** Numbers and text in the 64 digits of base64url. */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** A digit below this ends a number. Each of the other eight carries three bits of it. */
const LAST = 56;

export function numberText(value: number): string {
  let [text, rest] = ["", value];
  for (; rest >= LAST; rest >>= 3) text += DIGITS[LAST + (rest & 7)];
  return text + DIGITS[rest];
}

export function packed(text: string): string {
  let bytes = "";
  for (const byte of new TextEncoder().encode(text)) bytes += String.fromCharCode(byte);
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Reads from the front. Its methods throw at anything that is not a digit. */
export class Digits {
  private readonly source: string;
  private at = 0;

  constructor(source: string) {
    this.source = source;
  }

  get ended(): boolean {
    return this.at >= this.source.length;
  }

  number(): number {
    for (let value = 0, weight = 1; ; weight *= 8) {
      const digit = DIGITS.indexOf(this.source[this.at++] ?? "?");
      if (digit < 0) throw new SyntaxError();
      if (digit < LAST) return value + digit * weight;
      value += (digit - LAST) * weight;
    }
  }

  text(length: number): string {
    const digits = this.source.slice(this.at, this.at + length);
    this.at += length;
    const letters = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
    return new TextDecoder().decode(bytes);
  }
}
