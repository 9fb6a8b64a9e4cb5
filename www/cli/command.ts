/** What each file in `commands/` gives to `main.ts`. */

export interface Command {
  /** What follows the command's name in the help: `FILE --to FORMAT`. */
  readonly usage: string;
  /** One line for the help. */
  readonly about: string;
  /** The names of its options, each of which takes a value: `--name VALUE`. */
  readonly options: readonly string[];
  /** The fewest and the most words that it takes besides those. */
  readonly words: readonly [fewest: number, most: number];
  /** To fail, it throws a `CommandError` or a `HansuError`, or sets `process.exitCode`. */
  run(words: string[], options: Partial<Record<string, string>>): void | Promise<void>;
}

/** A failure whose message says all that is needed, so that no stack is printed. */
export class CommandError extends Error {}

/** A wrong command line. The help follows its message, and the exit code is 2. */
export class UsageError extends CommandError {}
