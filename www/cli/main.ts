#!/usr/bin/env node
// The `hansu` command. It uses only what the package exports.

import { parseArgs } from "node:util";
import { HansuError } from "hansu";
import { version } from "../../package.json";
import { type Command, CommandError, UsageError } from "./command.ts";
import { COMMANDS } from "./commands/index.ts";
import { message } from "./messages.ts";

const [name = "--help", ...args] = process.argv.slice(2);
const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;

// The reader has all that it wants, as when the output goes through `head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  if (name === "--version") console.log(version);
  else if (name === "help" || [name, ...args].some(asksForHelp)) console.log(help());
  else if (command) await run(command);
  else throw new UsageError(message("cli-unknown-command", { name }));
} catch (error) {
  if (!(error instanceof CommandError || error instanceof HansuError)) throw error;
  console.error(`hansu: ${error.message}`);
  if (error instanceof UsageError) console.error(`\n${help()}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

function asksForHelp(word: string): boolean {
  return word === "--help" || word === "-h";
}

/** The help of the command that was named, or else of all. */
function help(): string {
  const shown = command ? { [name]: command } : COMMANDS;
  const entries = Object.entries(shown).map(
    ([name, { usage, about }]) => `  ${["hansu", name, usage].join(" ").trim()}\n      ${about}`,
  );
  return [message("cli-usage"), ...entries, "  hansu --version"].join("\n");
}

function run({ options, words: [fewest, most], run }: Command): void | Promise<void> {
  // Not strict, because Node words its own refusals in English only.
  const { values, positionals } = parseArgs({
    args,
    options: Object.fromEntries(options.map((option) => [option, { type: "string" } as const])),
    strict: false,
  });
  for (const [option, value] of Object.entries(values)) {
    if (!options.includes(option)) throw new UsageError(message("cli-unknown-option", { option }));
    if (value === true) throw new UsageError(message("cli-no-value", { option }));
  }
  const word = positionals[most];
  if (word !== undefined) throw new UsageError(message("cli-extra-word", { word }));
  if (positionals.length < fewest) throw new UsageError(message("cli-missing-word"));
  return run(positionals, values as Record<string, string>);
}
