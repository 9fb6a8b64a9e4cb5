import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { BuildError } from "../build/system.mjs";

const PATIENCE_MS = 300_000;

/** An engine in its own process, spoken to line by line. */
export class Child {
  /**
   * @param {string[]} command
   * @param {{ env?: Record<string, string>, cwd?: string }} [options]
   */
  constructor([program = "", ...args], { env, cwd } = {}) {
    this.name = [program, ...args].join(" ");
    this.process = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: ["pipe", "pipe", "inherit"],
    });
    // Whatever goes wrong, the output ends, and `until` reports that.
    this.process.on("error", (error) => console.error(error.message));
    this.process.stdin.on("error", () => {});
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  /** @param {string[]} lines */
  send(...lines) {
    this.process.stdin.write(`${lines.join("\n")}\n`);
  }

  /**
   * The lines that it prints, up to and with the first that matches.
   * @param {RegExp} last
   */
  async until(last) {
    const timer = setTimeout(() => this.close(), PATIENCE_MS);
    /** @type {string[]} */
    const lines = [];
    try {
      for (;;) {
        const { value, done } = await this.lines.next();
        if (done)
          throw new BuildError(
            `${this.name} ended without an answer\n${lines.slice(-5).join("\n")}`,
          );
        lines.push(value);
        if (last.test(value)) return lines;
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** The CPU time that it has used. Without Linux's /proc, the clock stands in. */
  cpuSeconds() {
    const stat = `/proc/${this.process.pid}/stat`;
    if (!existsSync(stat)) return performance.now() / 1000;
    const fields = readFileSync(stat, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return (Number(fields[11]) + Number(fields[12])) / 100;
  }

  close() {
    this.process.kill("SIGKILL");
  }
}
