// Prefix codes, block switches and context maps: sections 3, 6 and 7 of RFC 7932.
import { type Bits, ranges } from "./bits.ts";

const LENGTH_ORDER = [1, 2, 3, 4, 0, 5, 17, 6, 16, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const LENGTH_OF_LENGTHS = [2, 4, 3, 2, 2, 4];
const SIMPLE_LENGTHS = [[1], [1, 1], [1, 2, 2], [2, 2, 2, 2], [1, 2, 3, 3]];
const REPEAT_LAST = 16;

const blockLength = ranges(
  1,
  [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 24],
);

/** The table of the canonical code with these lengths. A lone symbol takes no bits. */
function table(lengths: number[]): Uint16Array {
  const used = [...lengths.keys()].filter((symbol) => lengths[symbol]);
  if (used.length === 1) return Uint16Array.of((used[0] as number) << 4);
  const entries = new Uint16Array(1 << Math.max(...lengths));
  let reversed = 0;
  for (const symbol of used.sort((a, b) => (lengths[a] as number) - (lengths[b] as number))) {
    const length = lengths[symbol] as number;
    for (let i = reversed; i < entries.length; i += 1 << length)
      entries[i] = (symbol << 4) | length;
    // Adds one to a number that is written backwards.
    let bit = 1 << (length - 1);
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
  return entries;
}

/** Reads the prefix code of an alphabet of that size. */
export function readCode(bits: Bits, size: number): Uint16Array {
  const skipped = bits.read(2);
  return table(skipped === 1 ? simpleLengths(bits, size) : complexLengths(bits, size, skipped));
}

function simpleLengths(bits: Bits, size: number): number[] {
  const last = bits.read(2);
  const symbols = Array.from({ length: last + 1 }, () => bits.read(32 - Math.clz32(size - 1)));
  const shape = SIMPLE_LENGTHS[last === 3 ? last + bits.read(1) : last] as number[];
  return Array.from({ length: size }, (_, symbol) => shape[symbols.indexOf(symbol)] ?? 0);
}

function complexLengths(bits: Bits, size: number, skipped: number): number[] {
  const fixed = table(LENGTH_OF_LENGTHS);
  const inner = LENGTH_ORDER.map(() => 0);
  for (let i = skipped, space = 32; i < inner.length && space > 0; i++) {
    const length = bits.symbol(fixed);
    inner[LENGTH_ORDER[i] as number] = length;
    if (length) space -= 32 >> length;
  }

  const code = table(inner);
  const lengths: number[] = [];
  let [space, lastUsed, lastSymbol, run] = [1 << 15, 8, 0, 0];
  while (lengths.length < size && space > 0) {
    const symbol = bits.symbol(code);
    let [length, times] = [symbol, 1];
    if (symbol >= REPEAT_LAST) {
      // Repeat codes in a row are the digits of one number.
      const width = symbol - 14;
      const before = symbol === lastSymbol ? run : 0;
      run = (before && (before - 2) << width) + bits.read(width) + 3;
      [length, times] = [symbol === REPEAT_LAST ? lastUsed : 0, run - before];
    }
    if (length) [lastUsed, space] = [length, space - times * ((1 << 15) >> length)];
    while (times--) lengths.push(length);
    lastSymbol = symbol;
  }
  return lengths;
}

/** One kind of symbol comes in blocks, each of a type. `next` gives the type of the next symbol. */
export function readBlocks(bits: Bits): { types: number; next(): number } {
  const types = bits.count();
  if (types === 1) return { types, next: () => 0 };
  const typeCode = readCode(bits, types + 2);
  const lengthCode = readCode(bits, 26);
  let [type, before, left] = [0, 1, blockLength(bits, bits.symbol(lengthCode))];
  function next(): number {
    if (left === 0) {
      const symbol = bits.symbol(typeCode);
      [before, type] = [
        type,
        symbol === 0 ? before : symbol === 1 ? (type + 1) % types : symbol - 2,
      ];
      left = blockLength(bits, bits.symbol(lengthCode));
    }
    left--;
    return type;
  }
  return { types, next };
}

/** Which of `codes` prefix codes each of so many contexts uses. */
export function readContextMap(bits: Bits, contexts: number): { codes: number; map: Uint8Array } {
  const codes = bits.count();
  const map = new Uint8Array(contexts);
  if (codes === 1) return { codes, map };
  const runs = bits.read(1) && bits.read(4) + 1;
  const code = readCode(bits, codes + runs);
  for (let i = 0; i < contexts; ) {
    const symbol = bits.symbol(code);
    if (symbol > runs) map[i++] = symbol - runs;
    else i += (1 << symbol) + bits.read(symbol);
  }
  if (!bits.read(1)) return { codes, map };
  const recent = [...Array(256).keys()];
  function moveToFront(place: number): number {
    recent.unshift(...recent.splice(place, 1));
    return recent[0] as number;
  }
  return { codes, map: map.map(moveToFront) };
}
