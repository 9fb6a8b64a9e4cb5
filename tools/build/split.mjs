// Keeps the code of some exports out of a module's download. Their functions become stubs, so that
// no index changes, and a patch puts them back. Binaryen's wasm-split would do this job, but its npm
// package does not have it.

import { BuildError, output, toolPath } from "./system.mjs";

const [EXPORT_SECTION, CODE_SECTION] = [7, 10];
const FUNCTION_EXPORT = 0;
/** A function of three bytes: no locals, `unreachable`, `end`. */
const STUB = Uint8Array.of(3, 0, 0, 0x0b);

/** @typedef {{ start: number, end: number }} Span */

/**
 * The module without the functions that only the `deferred` exports call, and the patch with
 * which www/lib/record/patch.ts makes the whole module of it.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} whole The bytes of that file. It must have no names section.
 * @param {string[]} deferred
 */
export function splitModule(path, whole, deferred) {
  const { exported, bodies, codeLength } = readLayout(whole);
  const missing = deferred.find((name) => !exported.has(name));
  if (missing) throw new BuildError(`the wasm has no export ${missing}`);
  const { callees, inTable } = readCallGraph(path);

  const kept = [...exported].filter(([name]) => !deferred.includes(name));
  const needed = new Set([...kept.map(([, index]) => index), ...inTable]);
  // A set is also iterated over what is added to it on the way.
  for (const caller of needed) for (const callee of callees.get(caller) ?? []) needed.add(callee);

  const unneeded = bodies.filter((_, index) => !needed.has(index));
  const saved = unneeded.reduce((sum, { start, end }) => sum + end - start - STUB.length, 0);
  const newLength = paddedNumber(codeLength.value - saved);
  return withEdits(whole, [
    { ...codeLength, bytes: newLength },
    ...unneeded.map((body) => ({ ...body, bytes: STUB })),
  ]);
}

/**
 * Replaces spans, which are in order, and writes the patch that undoes that.
 * @param {Uint8Array} whole
 * @param {(Span & { bytes: Uint8Array })[]} edits
 */
function withEdits(whole, edits) {
  const reduced = [];
  const patch = [];
  let done = 0;
  for (const { start, end, bytes } of edits) {
    const header = Buffer.alloc(12);
    header.writeUint32BE(start - done, 0);
    header.writeUint32BE(bytes.length, 4);
    header.writeUint32BE(end - start, 8);
    reduced.push(whole.subarray(done, start), bytes);
    patch.push(header, whole.subarray(start, end));
    done = end;
  }
  return {
    reduced: Buffer.concat([...reduced, whole.subarray(done)]),
    patch: Buffer.concat(patch),
  };
}

/**
 * An unsigned LEB128 in its longest form, of five bytes.
 * @param {number} value
 */
function paddedNumber(value) {
  return Uint8Array.from(
    [0, 7, 14, 21, 28],
    (shift) => ((value >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0),
  );
}

/**
 * Functions are numbered as wasm-opt names them: from the first that is not imported.
 * @param {string} path
 */
function readCallGraph(path) {
  const args = [toolPath("wasm-opt"), path, "--all-features", "--print-call-graph", "--quiet"];
  const graph = output(process.execPath, args);
  if (!graph) throw new BuildError("wasm-opt gave no call graph");
  /** @type {Map<number, number[]>} */
  const callees = new Map();
  for (const [, caller, callee] of graph.matchAll(/"(\d+)" -> "(\d+)"/g)) {
    callees.set(Number(caller), [...(callees.get(Number(caller)) ?? []), Number(callee)]);
  }
  // The graph draws with rounded corners the functions that can be called through the table.
  const rounded = graph.matchAll(/"(\d+)" \[style="filled, rounded"\]/g);
  return { callees, inTable: [...rounded].map(([, index]) => Number(index)) };
}

/**
 * The number of each exported function, the span of each function's body with its length, and
 * the span and value of the code section's length.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function readLayout(bytes) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  /** @type {Map<string, number>} */
  const exported = new Map();
  const bodies = [];
  let codeLength = { start: 0, end: 0, value: 0 };
  // After the magic number and the version.
  let at = 8;

  /** Reads an unsigned LEB128. */
  function number() {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = bytes[at++] ?? 0;
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }

  /** Passes over a length, and that many bytes. */
  function span() {
    const length = number();
    at += length;
    return { start: at - length, end: at };
  }

  while (at < bytes.length) {
    const section = number();
    const lengthStart = at;
    const { start, end } = span();
    if (section === CODE_SECTION)
      codeLength = { start: lengthStart, end: start, value: end - start };
    at = start;
    const count = section === EXPORT_SECTION || section === CODE_SECTION ? number() : 0;
    for (let item = 0; item < count; item++) {
      const itemStart = at;
      const part = span();
      if (section === CODE_SECTION) {
        bodies.push({ start: itemStart, end: part.end });
        continue;
      }
      const name = new TextDecoder().decode(bytes.subarray(part.start, part.end));
      const kind = number();
      const index = number();
      if (kind === FUNCTION_EXPORT) exported.set(name, index - imported);
    }
    at = end;
  }
  return { exported, bodies, codeLength };
}
