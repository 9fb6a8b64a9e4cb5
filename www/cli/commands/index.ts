import type { Command } from "../command.ts";
import { annotate } from "./annotate.ts";
import { convert } from "./convert.ts";
import { diagram } from "./diagram.ts";
import { hub } from "./hub.ts";
import { uci } from "./uci.ts";

/** Every command by its name, in the order of the help. */
export const COMMANDS: Readonly<Record<string, Command>> = { uci, hub, convert, annotate, diagram };
