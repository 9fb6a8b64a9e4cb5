import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./project.js";

export const CLI = join(root, "dist/cli.js");

/** Runs the built `hansu` command to its end. The result has `status`, `stdout` and `stderr`. */
export function hansu(args, { locale = "en_US.UTF-8", ...options } = {}) {
  const env = { ...process.env, LC_ALL: locale };
  return spawnSync(process.execPath, [CLI, ...args], { env, encoding: "utf8", ...options });
}
