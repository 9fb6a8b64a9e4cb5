import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, toolPath, write } from "../../tools/build/system.mjs";

export { root, toolPath as tool };

/** Long enough for a loaded machine, so that it stops only what would never end. */
const HUNG_MS = 600_000;

/** Runs a program to its end. It never rejects: the result has `code`, `stdout` and `stderr`. */
export function attempt(cwd, program, ...args) {
  // With the runner's mark, a child Node would take itself for a test file.
  const { NODE_TEST_CONTEXT: _, ...env } = process.env;
  const options = { cwd, env: { ...env, NO_COLOR: "1" }, timeout: HUNG_MS, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(program, args, options, (error, stdout, stderr) => {
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr });
    });
  });
}

/** Runs a program that must succeed, and returns its output. */
export async function succeed(cwd, program, ...args) {
  const { code, stdout, stderr } = await attempt(cwd, program, ...args);
  assert.equal(code, 0, `${program} ${args.join(" ")} ended with ${code}\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Runs a module in a new Node, which must exit by itself, and returns its output. */
export function runModule(cwd, code, ...flags) {
  return succeed(cwd, process.execPath, ...flags, "--input-type=module", "-e", code);
}

/** A folder outside the checkout, with these files. It is removed when the process exits. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hansu-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) write(join(folder, path), text);
  return folder;
}

/** Packs the present build. Returns the tarball's path, and the files in it. */
export async function pack() {
  const folder = folderWith();
  const flags = ["--json", "--ignore-scripts", "--pack-destination", folder];
  const [{ filename, files }] = JSON.parse(await succeed(root, "npm", "pack", ...flags));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

/** A user's project with these files, and Hansu installed from `source`: the tarball by default. */
export async function project(files, source) {
  const folder = folderWith({ "package.json": '{"private":true,"type":"module"}', ...files });
  const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
  await succeed(folder, "npm", "install", ...flags, source ?? (await pack()).tarball);
  return folder;
}
