import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { userCache } from "./system.mjs";

const KEPT = 12;

/**
 * The cached folder of this kind and key, which `fill` makes if there is none. A folder appears
 * whole or not at all, so builds may run side by side or be interrupted.
 * @param {string} kind
 * @param {string} key A digest of everything that the contents depend on.
 * @param {(folder: string) => void} fill
 */
export function cached(kind, key, fill) {
  const parent = join(userCache, kind);
  const folder = join(parent, key);
  if (!existsSync(folder)) {
    mkdirSync(parent, { recursive: true });
    const draft = mkdtempSync(`${folder}-draft-`);
    try {
      fill(draft);
      if (!existsSync(folder)) renameSync(draft, folder);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
    prune(parent);
  }
  utimesSync(folder, new Date(), new Date());
  return folder;
}

/** @param {string} parent */
function prune(parent) {
  const folders = readdirSync(parent).map((name) => {
    const path = join(parent, name);
    return { path, used: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
  for (const { path } of folders.sort((a, b) => b.used - a.used).slice(KEPT)) {
    rmSync(path, { recursive: true, force: true });
  }
}
