import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync, constants } from "node:zlib";
import { decoderSource } from "../../tools/build/brotli.mjs";
import { picker } from "../../tools/peers/random.mjs";

const { decodeBrotli } = await import(
  `data:text/javascript,${encodeURIComponent(decoderSource())}`
);

const pick = picker("brotli");
const BYTES = [...Array(256).keys()];
/** Bytes that never occur in UTF-8, so that the encoder takes them for binary data. */
const BINARY = [0xc0, 0xc1, 0xf5, 0xf6, 0xf7, 0xf8, 0xf9, 0xfa, 0xfb];
const drawn = (length, bytes) => Uint8Array.from({ length }, () => pick(bytes));

function roundTrip(bytes, params) {
  assert.equal(Buffer.compare(decodeBrotli(brotliCompressSync(bytes, { params })), bytes), 0);
}

test("it decodes nothing, noise, and every small alphabet", () => {
  roundTrip(new Uint8Array(0));
  roundTrip(drawn(70_000, BYTES));
  for (let symbols = 1; symbols <= BINARY.length; symbols++) {
    for (const length of [1, 40, 3000]) roundTrip(drawn(length, BINARY.slice(0, symbols)));
  }
});

test("it decodes many meta-blocks, with any window and any coding of distances", () => {
  const words = Array.from({ length: 300 }, () => drawn(pick([3, 5, 8, 30]), BINARY));
  const bytes = Buffer.concat(Array.from({ length: 12_000 }, () => pick(words)));
  for (const [window, postfix, direct] of [
    [10, 0, 0],
    [16, 1, 12],
    [17, 3, 120],
    [24, 2, 4],
  ]) {
    roundTrip(bytes, {
      [constants.BROTLI_PARAM_QUALITY]: 10,
      [constants.BROTLI_PARAM_LGWIN]: window,
      [constants.BROTLI_PARAM_LGBLOCK]: 16,
      [constants.BROTLI_PARAM_NPOSTFIX]: postfix,
      [constants.BROTLI_PARAM_NDIRECT]: direct,
    });
  }
});

test("it refuses text, and words from the dictionary", () => {
  const text = readFileSync(new URL("../../LICENSE", import.meta.url));
  assert.throws(() => decodeBrotli(brotliCompressSync(text)), /of text/);
  const mixed = Buffer.concat([drawn(5000, BINARY), text]);
  assert.throws(() => decodeBrotli(brotliCompressSync(mixed)), /dictionary/);
});
