// Installs the npm tools if one is missing or has another version. It runs before the rest of the
// build, which imports them.
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BuildError, main, root, run } from "./system.mjs";

/** @param {string} folder */
const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

await main(() => {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    throw new BuildError(`Hansu needs Node 20 or later, and this is ${process.version}`);
  }
  const modules = join(root, "node_modules");
  const stale = Object.entries(manifest(root).devDependencies).filter(([name, version]) => {
    const folder = join(modules, name);
    return !existsSync(join(folder, "package.json")) || manifest(folder).version !== version;
  });
  if (stale.length === 0) return;

  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
    const names = stale.map(([name, version]) => `${name}@${version}`).join(" ");
    throw new BuildError(`node_modules is a link, so it is left alone. Install there: ${names}`);
  }
  // Without --ignore-scripts, npm would run `prepare`, which is this build.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
});
