/**
 * CP949 is EUC-KR and the syllables that it lacks, which fill the free codes in Unicode's order.
 * Node's `TextDecoder` knows only EUC-KR, so the table is built here from that.
 */

import { failure } from "../error.ts";
import { message } from "../messages.ts";
import type { Lang } from "../types.ts";

let letters: Uint16Array | undefined;

/** Each two-byte code's character, or 0. */
function table(): Uint16Array {
  if (letters) return letters;
  const made = new Uint16Array(0x10000);
  const [decoder, present] = [new TextDecoder("euc-kr"), new Set<number>()];
  for (let code = 0xa1a1; code < 0xfdff; code++) {
    const [lead, trail] = [code >> 8, code & 255];
    if (trail < 0xa1 || trail === 255 || lead === 0xc9) continue;
    const letter = decoder.decode(Uint8Array.of(lead, trail)).charCodeAt(0);
    if (letter !== 0xfffd) made[code] = letter;
    present.add(letter);
  }
  made.set([0x20ac, 0xae], 0xa2e6);
  for (let code = 0x8141, syllable = 0xac00; ; code++) {
    const trail = code & 255;
    const isLetter = trail < 0x80 && (trail | 32) >= 0x61 && (trail | 32) <= 0x7a;
    if (!isLetter && (trail < 0x81 || trail > (code < 0xa100 ? 0xfe : 0xa0))) continue;
    while (present.has(syllable)) syllable++;
    if (syllable > 0xd7a3) break;
    made[code] = syllable++;
  }
  letters = made;
  return made;
}

export function textOf(units: Uint16Array): string {
  return new TextDecoder("utf-16le").decode(units);
}

/** Drops the bytes 0x1A and 0xFF, which old programs leave between games. */
export function decodeCp949(bytes: Uint8Array): string {
  const [known, units] = [table(), new Uint16Array(bytes.length)];
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    if (byte === 0x1a || byte === 0xff) continue;
    const letter = byte < 0x80 ? 0 : known[(byte << 8) | (bytes[index + 1] ?? 0)];
    if (letter) index++;
    units[length++] = letter || (byte < 0x80 ? byte : 0xfffd);
  }
  return textOf(units.subarray(0, length));
}

export function encodeCp949(text: string, lang: Lang): Uint8Array<ArrayBuffer> {
  const codes = new Uint16Array(0x10000);
  table().forEach((letter, code) => {
    codes[letter] = code;
  });
  const bytes = new Uint8Array(2 * text.length);
  let length = 0;
  for (const letter of text) {
    const point = letter.codePointAt(0) as number;
    const code = point < 0x80 ? point : codes[point];
    if (point >= 0x80 && !code) {
      throw failure("bad-record", lang, message("record-not-cp949", { letter }));
    }
    if (point >= 0x80) bytes[length++] = (code as number) >> 8;
    bytes[length++] = code as number;
  }
  return bytes.slice(0, length);
}
