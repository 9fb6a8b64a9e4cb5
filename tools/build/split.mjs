// Keeps the code of some exports out of a module's download. Their functions are blanked in place,
// so that no index or offset changes and the blanks compress to nothing. A patch puts them back.

import { BuildError, output, toolPath } from "./system.mjs";

const [EXPORT_SECTION, CODE_SECTION] = [7, 10];
const [FUNCTION_EXPORT, END] = [0, 0x0b];

/**
 * The module without the functions that only the `deferred` exports call, and the patch: a file of
 * the same length, which gives the whole module when the two are combined by exclusive or.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} whole The bytes of that file. It must have no names section.
 * @param {string[]} deferred
 */
export function splitModule(path, whole, deferred) {
  const { exported, bodies } = readLayout(whole);
  const missing = deferred.find((name) => !exported.has(name));
  if (missing) throw new BuildError(`the wasm has no export ${missing}`);
  const { callees, inTable } = readCallGraph(path);

  const kept = [...exported].filter(([name]) => !deferred.includes(name));
  const needed = new Set([...kept.map(([, index]) => index), ...inTable]);
  // A set is also iterated over what is added to it on the way.
  for (const caller of needed) for (const callee of callees.get(caller) ?? []) needed.add(callee);

  const reduced = Uint8Array.from(whole);
  for (const [index, { start, end }] of bodies.entries()) {
    // Zeros are a body with no locals whose every instruction is `unreachable`.
    if (!needed.has(index)) reduced.fill(0, start, end).fill(END, end - 1, end);
  }
  return { reduced, patch: whole.map((byte, at) => byte ^ (reduced[at] ?? 0)) };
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
 * The number of each exported function, and the bytes of each function's body.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function readLayout(bytes) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  /** @type {Map<string, number>} */
  const exported = new Map();
  const bodies = [];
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
    const { start, end } = span();
    at = start;
    const count = section === EXPORT_SECTION || section === CODE_SECTION ? number() : 0;
    for (let item = 0; item < count; item++) {
      const part = span();
      if (section === CODE_SECTION) {
        bodies.push(part);
        continue;
      }
      const name = new TextDecoder().decode(bytes.subarray(part.start, part.end));
      const kind = number();
      const index = number();
      if (kind === FUNCTION_EXPORT) exported.set(name, index - imported);
    }
    at = end;
  }
  return { exported, bodies };
}
