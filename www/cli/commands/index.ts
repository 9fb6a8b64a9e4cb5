import type { Command } from "../command.ts";

/** Every command by its name, in the order of the help. */
export const COMMANDS: Readonly<Record<string, Command>> = {};
