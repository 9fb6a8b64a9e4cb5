/** Tells a file's encoding from its bytes. */

import { decodeCp949, textOf } from "./cp949.ts";

/** What Windows puts at 0x80 to 0x9F of Latin-1. Node 20's decoder leaves them as controls. */
const WINDOWS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

export function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd") || isDamagedUtf8(text)) return text;
  const { high, korean, cyrillic } = census(bytes);
  if (korean * 8 >= high) return decodeCp949(bytes);
  if (cyrillic * 3 >= high) return new TextDecoder("windows-1251").decode(bytes);
  const units = new Uint16Array(bytes);
  units.forEach((byte, index) => {
    if (byte >> 5 === 4) units[index] = WINDOWS.charCodeAt(byte - 0x80);
  });
  return textOf(units);
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, the zero halves of digits and spaces give it away.
  const head = bytes.subarray(0, 1000);
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => head.filter((byte, index) => byte === 0 && index % 2 === side).length,
  );
  if (Math.abs(even - odd) * 10 <= head.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Other encodings make far more bad sequences than good ones. */
function isDamagedUtf8(text: string): boolean {
  let balance = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) balance += unit === 0xfffd ? -3 : 1;
  }
  return balance > 0;
}

/** Counts the bytes outside ASCII, the pairs that look Korean, and the runs that look Russian. */
function census(bytes: Uint8Array): { high: number; korean: number; cyrillic: number } {
  const counts = { high: 0, korean: 0, cyrillic: 0 };
  const isDigit = (byte = 0) => byte >= 0x30 && byte <= 0x39;
  for (let index = 0; index < bytes.length; index++) {
    const [lead = 0, trail = 0] = [bytes[index], bytes[index + 1]];
    if (lead < 0x80 || lead === 0xff) continue;
    counts.high++;
    if (lead < 0xa1 || trail < 0xa1) continue;
    counts.high++;
    // Russian letters all lie above 0xBF. So do most hanja, but a piece stands between digits.
    const isPiece =
      isDigit(bytes[index - 1]) && (isDigit(bytes[index + 2]) || isDigit(bytes[index + 4]));
    const isHangul = lead >= 0xb0 && lead <= 0xc8;
    // A tag with a Korean name settles it.
    if (isHangul && bytes[index - 1] === 0x5b) counts.korean = Infinity;
    else if (isPiece || (isHangul && Math.min(lead, trail) < 0xc0)) counts.korean++;
    else if (Math.min(lead, trail) >= 0xc0) counts.cyrillic++;
    index++;
  }
  return counts;
}
