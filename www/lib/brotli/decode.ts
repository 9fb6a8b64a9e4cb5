/**
 * Brotli (RFC 7932) makes the rules' wasm a fifth smaller than deflate does. Browsers cannot undo
 * it synchronously, and every library for it carries a dictionary that is larger than the gain.
 * So this reads only streams of binary data that use no dictionary, and the build checks that
 * ours is one.
 */
import { Bits, ranges } from "./bits.ts";
import { readBlocks, readCode, readContextMap } from "./codes.ts";

const insertLength = ranges(
  0,
  [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 14, 24],
);
const copyLength = ranges(
  2,
  [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 24],
);

/** The first insert code and the first copy code of each 64 commands. */
const INSERT_CODES = [0, 0, 0, 0, 8, 8, 0, 16, 8, 16, 16];
const COPY_CODES = [0, 8, 0, 8, 0, 8, 16, 0, 16, 8, 16];

const SIGNED_MODE = 3;
/** In that mode, a byte's context is how many of these bounds it reaches. */
const BOUNDS = [1, 16, 64, 128, 192, 240, 255];

export function decodeBrotli(stream: Uint8Array): Uint8Array<ArrayBuffer> {
  const bits = new Bits(stream);
  // The window's size does not matter, since all the output is kept.
  if (bits.read(1) && !bits.read(3)) bits.read(3);
  const distances = [4, 11, 15, 16];
  let output = new Uint8Array(0);
  for (let last = 0; !last; ) {
    last = bits.read(1);
    if (last && bits.read(1)) break;
    const length = bits.read(4 * bits.read(2) + 16) + 1;
    const before = output;
    output = new Uint8Array(before.length + length);
    output.set(before);
    if (!last && bits.read(1)) {
      const start = Math.ceil(bits.at / 8);
      output.set(stream.subarray(start, start + length), before.length);
      bits.at = 8 * (start + length);
    } else {
      decodeMetaBlock(bits, output, before.length, distances);
    }
  }
  return output;
}

/** Fills `output` from `start` on. `distances` are the last four, the latest first. */
function decodeMetaBlock(bits: Bits, output: Uint8Array, start: number, distances: number[]): void {
  const literalBlocks = readBlocks(bits);
  const commandBlocks = readBlocks(bits);
  const distanceBlocks = readBlocks(bits);
  const postfix = bits.read(2);
  const direct = bits.read(4) << postfix;
  for (let type = 0; type < literalBlocks.types; type++) {
    if (bits.read(2) !== SIGNED_MODE) throw new Error("This Brotli stream is of text");
  }
  const literals = readContextMap(bits, literalBlocks.types << 6);
  const far = readContextMap(bits, distanceBlocks.types << 2);
  const readCodes = (length: number, size: number) =>
    Array.from({ length }, () => readCode(bits, size));
  const literalCodes = readCodes(literals.codes, 256);
  const commandCodes = readCodes(commandBlocks.types, 704);
  const distanceCodes = readCodes(far.codes, 16 + direct + (48 << postfix));
  const classes = new Uint8Array(256).map(
    (_, byte) => BOUNDS.filter((bound) => byte >= bound).length,
  );
  const classAt = (place: number) => (place < 0 ? 0 : (classes[output[place] as number] as number));

  function readDistance(length: number): number {
    const context = (distanceBlocks.next() << 2) + Math.min(length - 2, 3);
    const symbol = bits.symbol(distanceCodes[far.map[context] as number] as Uint16Array);
    let distance = symbol - 15;
    if (symbol < 4) {
      distance = distances[symbol] as number;
    } else if (symbol < 16) {
      const step = (((symbol - 4) % 6) >> 1) + 1;
      distance = (distances[symbol < 10 ? 0 : 1] as number) + (symbol & 1 ? step : -step);
    } else if (distance > direct) {
      const code = distance - direct - 1;
      const width = (code >> (postfix + 1)) + 1;
      const high = ((2 + ((code >> postfix) & 1)) << width) - 4 + bits.read(width);
      distance = (high << postfix) + (code & ((1 << postfix) - 1)) + direct + 1;
    }
    if (symbol > 0) {
      distances.pop();
      distances.unshift(distance);
    }
    return distance;
  }

  for (let at = start; at < output.length; ) {
    const command = bits.symbol(commandCodes[commandBlocks.next()] as Uint16Array);
    const inserted = insertLength(
      bits,
      (INSERT_CODES[command >> 6] as number) + ((command >> 3) & 7),
    );
    const copied = copyLength(bits, (COPY_CODES[command >> 6] as number) + (command & 7));
    for (const end = at + inserted; at < end; at++) {
      const context = (literalBlocks.next() << 6) | (classAt(at - 1) << 3) | classAt(at - 2);
      output[at] = bits.symbol(literalCodes[literals.map[context] as number] as Uint16Array);
    }
    if (at === output.length) break;
    const distance = command < 128 ? (distances[0] as number) : readDistance(copied);
    if (distance > at) throw new Error("This Brotli stream uses the dictionary");
    for (const end = at + copied; at < end; at++) output[at] = output[at - distance] as number;
  }
}
