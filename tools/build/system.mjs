import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. The build runs with it as the working folder. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The sources that the build writes. They are not committed. */
export const GENERATED = join(root, "www/generated");

/** Holds the tools that the build installs for every checkout. It is safe to delete. */
export const userCache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "hansu");

/** A failure whose message says all that is needed, so no stack is printed. */
export class BuildError extends Error {}

/**
 * Runs a command's work, and reports a `BuildError` by its message.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    const explained =
      error instanceof BuildError || /** @type {Error} */ (error).name === "HansuError";
    if (!explained) throw error;
    console.error(`error: ${/** @type {Error} */ (error).message}`);
    process.exit(1);
  }
}

/**
 * Runs a program with its output shown, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, showingOutput(env));
  if (status !== 0) throw new BuildError(error?.message ?? `${program} ${args.join(" ")} failed`);
}

/**
 * `run`, for a program that others run beside.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export async function runAsync(program, args, env = {}) {
  const [status] = await once(spawn(program, args, showingOutput(env)), "close");
  if (status !== 0) throw new BuildError(`${program} ${args.join(" ")} failed`);
}

/**
 * @param {Record<string, string>} env
 * @returns {import("node:child_process").SpawnOptions}
 */
function showingOutput(env) {
  // Standard output belongs to whoever called the build, such as `npm pack --json`.
  return { cwd: root, env: { ...process.env, ...env }, stdio: ["ignore", 2, 2] };
}

/**
 * What a program prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The path of a program that an npm package installed.
 * @param {string} name
 */
export function toolPath(name) {
  return join(root, "node_modules/.bin", name);
}

/**
 * Runs a program that an npm package installed.
 * @param {string} name
 * @param {string[]} args
 */
export function runTool(name, args) {
  run(toolPath(name), args);
}

/**
 * Installs Debian packages, if there is apt and we are root. The caller checks what came of it.
 * @param {string[]} names
 */
export function aptInstall(...names) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return;
  try {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  } catch {
    console.error(`apt could not install ${names.join(" ")}`);
  }
}

/**
 * A short name for some contents.
 * @param {(string | Uint8Array)[]} parts
 */
export function digest(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/**
 * The files below a folder, relative to it and sorted.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath ?? entry.path, entry.name)))
    .sort();
}

/**
 * Writes a file and its folders, unless it already holds these bytes.
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function write(path, content) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/**
 * Calls `make`, unless the file `path` was made from these inputs as they are now.
 * @param {string} path
 * @param {string[]} inputs
 * @param {() => unknown} make
 */
export async function remake(path, inputs, make) {
  const stamp = `${path}.inputs`;
  const key = digest(inputs.map((input) => readFileSync(input)));
  if (existsSync(path) && existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  // A run that is cut short must not leave a stamp that fits older inputs.
  rmSync(stamp, { force: true });
  await make();
  write(stamp, key);
}
