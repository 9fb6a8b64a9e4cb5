/** Reads a Brotli stream's bits, lowest first. */
export class Bits {
  /** How many have been read. */
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    // One look past the end would slow down every later look.
    this.bytes = new Uint8Array(bytes.length + 4);
    this.bytes.set(bytes);
  }

  /** The next 25 bits at least, which stay unread. */
  peek(): number {
    const { bytes, at } = this;
    const i = at >> 3;
    const low = (bytes[i] as number) | ((bytes[i + 1] as number) << 8);
    return (low | ((bytes[i + 2] as number) << 16) | ((bytes[i + 3] as number) << 24)) >> (at & 7);
  }

  read(count: number): number {
    const value = this.peek() & ((1 << count) - 1);
    this.at += count;
    return value;
  }

  /** `code` is a prefix code's table: by the next bits, a symbol times 16 plus its length. */
  symbol(code: Uint16Array): number {
    const entry = code[this.peek() & (code.length - 1)] as number;
    this.at += entry & 15;
    return entry >> 4;
  }

  /** A count from 1 to 256. */
  count(): number {
    if (!this.read(1)) return 1;
    const width = this.read(3);
    return (1 << width) + this.read(width) + 1;
  }
}

/** Makes a reader for lengths whose codes stand for adjoining ranges, of so many bits each. */
export function ranges(first: number, widths: number[]): (bits: Bits, code: number) => number {
  const starts = [first];
  for (const width of widths) starts.push((starts.at(-1) as number) + (1 << width));
  return (bits, code) => (starts[code] as number) + bits.read(widths[code] as number);
}
