/** `node tools/fuzz/main.mjs pdn|gib|json|fen [SECONDS]`, after a build. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fuzzJson } from "./json.mjs";
import { samples } from "./samples.mjs";

/** What cargo-fuzz passes, without the sanitizer that needs a nightly compiler. */
const COVERAGE = [
  "-Cpasses=sancov-module",
  ...["level=3", "inline-8bit-counters", "pc-table", "trace-compares"].map(
    (flag) => `-Cllvm-args=-sanitizer-coverage-${flag}`,
  ),
];

const [target = "", seconds = "600"] = process.argv.slice(2);
const seeds = samples()[target];
if (!seeds) throw new Error("Name a target: pdn, gib, json or fen");

if (target === "json") {
  console.log(`Done ${fuzzJson(seeds, Number(seconds))} runs in ${seconds} second(s)`);
} else {
  const here = fileURLToPath(new URL(".", import.meta.url));
  const cache = join(here, "../../.cache/fuzz");
  const corpus = join(cache, target);
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of seeds.entries()) writeFileSync(join(corpus, `seed-${index}`), seed);
  const cargo = [
    "run",
    "--locked",
    "--profile=fuzz",
    "--features=libfuzzer-sys/link_libfuzzer",
    "--target=host-tuple",
    `--target-dir=${join(cache, "target")}`,
  ];
  const limits = [`-max_total_time=${seconds}`, "-max_len=2000", "-timeout=20"];
  execFileSync("cargo", [...cargo, "--", corpus, ...limits, `-artifact_prefix=${cache}/`], {
    cwd: here,
    env: { ...process.env, HANSU_FUZZ: target, RUSTFLAGS: COVERAGE.join(" ") },
    stdio: "inherit",
  });
}
