/**
 * The commands in a comment, such as `[%clk 0:05:00]`. The comment is all that a record keeps, so
 * clocks and shapes are read from it and written into it.
 */

import type { Shape, Side, Square } from "../types.ts";

/** A command's name and value, with the space after it. */
const COMMAND = /\[%([a-z]{1,20})\b([^[\]]*)\] ?/gi;
const TIME = /([wb]?)(\d[\d:.]*)/gi;
const COLOURS: Record<string, string> = { G: "green", R: "red", B: "blue", Y: "yellow" };

/** A square's own name, or nothing if the board has no such square. */
type SquareOf = (name: string) => Square | undefined;

/** The values of the commands with these names, each after its name. */
function commandsOf(comment: string, ...names: string[]): [name: string, value: string][] {
  const all = [...comment.matchAll(COMMAND)];
  return all.flatMap(([, name = "", value = ""]) => (names.includes(name) ? [[name, value]] : []));
}

/** Replaces the commands with these names. */
function withCommands(comment: string, names: string[], commands: string[]): string {
  const rest = comment.replace(COMMAND, (whole, name) => (names.includes(name) ? "" : whole));
  return [...commands, rest].join(" ").trim();
}

export function textOf(comment: string): string {
  const text = comment.replace(COMMAND, "");
  return text === comment ? text : text.trim();
}

export function withText(comment: string, text: string): string {
  const commands = comment.match(COMMAND)?.map((command) => command.trim()) ?? [];
  return [...commands, text].filter(Boolean).join(" ");
}

/** `[%clock w0:10:00 B0:09:58]` gives both clocks, White's first, so `side` chooses. */
export function clockOf(comment: string, side: Side | undefined): number | null {
  const [, value = ""] = commandsOf(comment, "clk", "clock").at(-1) ?? [];
  const times = [...value.matchAll(TIME)];
  const own = side === "white" || side === "cho" ? 0 : 1;
  const [, , time = ""] =
    times.find(([, letter], index) =>
      letter ? side && letter.toLowerCase() === "wb"[own] : times.length === 1 || index === own,
    ) ?? [];
  const seconds = time.split(":").reduce((sum, part) => sum * 60 + Number.parseFloat(part), 0);
  return Number.isFinite(seconds) ? Math.round(seconds * 1000) / 1000 : null;
}

export function withClock(comment: string, seconds: number | null): string {
  return withCommands(comment, ["clk", "clock"], seconds === null ? [] : [clockCommand(seconds)]);
}

function clockCommand(seconds: number): string {
  const ms = Math.round(seconds * 1000);
  // `:mm:ss.sss`, of which the zeros at the end are not needed.
  const rest = new Date(ms % 3_600_000).toISOString().slice(13, -1);
  return `[%clk ${Math.floor(ms / 3_600_000)}${rest.replace(/\.?0{1,3}$/, "")}]`;
}

/**
 * `[%csl G32]` is a ring and `[%cal R3228,Gc3d4]` two arrows. Our own `[%shape 1 2 teal 23]` adds
 * to the first of them what they cannot say: a width of 2, another colour, and a bend at 23.
 */
export function shapesOf(comment: string, squareOf: SquareOf): Shape[] {
  const shapes: Shape[] = [];
  for (const [name, value] of commandsOf(comment, "csl", "cal")) {
    for (const [, letter = "", squares = ""] of value.matchAll(/([A-Z])([^\s,]{1,9})/g)) {
      const ends = name === "cal" ? arrowOf(squares, squareOf) : { from: squareOf(squares) };
      if (ends?.from) shapes.push({ ...ends, from: ends.from, color: COLOURS[letter] ?? "green" });
    }
  }
  for (const [, value] of commandsOf(comment, "shape")) {
    const [place, width, color, ...via] = value.trim().split(" ");
    const plain = shapes[Number(place) - 1];
    if (!plain) continue;
    shapes[Number(place) - 1] = {
      ...plain,
      ...(via.length > 0 && { via }),
      ...(color && { color: color.replaceAll("_", " ") }),
      ...(Number(width) > 0 && { width: Number(width) }),
    };
  }
  return shapes;
}

/** Two squares with nothing between them. The most even split is tried first. */
function arrowOf(text: string, squareOf: SquareOf): Shape | undefined {
  const half = text.length >> 1;
  for (const split of [half, half + 1, half - 1]) {
    const from = squareOf(text.slice(0, split));
    const to = squareOf(text.slice(split).replace(/^[-x:]/, ""));
    if (from && to) return { from, to };
  }
  return undefined;
}

/** `digits` is the length of the board's highest square number, to which numbers are padded. */
export function withShapes(comment: string, shapes: readonly Shape[], digits: number): string {
  const letterOf = ({ color = "green" }: Shape) =>
    Object.keys(COLOURS).find((letter) => COLOURS[letter] === color);
  const padded = (square: Square) => (/^\d/.test(square) ? square.padStart(digits, "0") : square);
  const rings = shapes.filter(({ to }) => !to);
  const arrows = shapes.filter(({ to }) => to);
  // Other programs read only one command of each name, so the kinds cannot take turns.
  const groups = shapes[0]?.to ? [arrows, rings] : [rings, arrows];
  const lists = groups.flatMap((group) => {
    const items = group.map(
      (shape) => `${letterOf(shape) ?? "G"}${padded(shape.from)}${padded(shape.to ?? "")}`,
    );
    return items.length > 0 ? `[%${group === rings ? "csl" : "cal"} ${items.join(",")}]` : [];
  });
  const details = groups.flat().flatMap((shape, index) => {
    const { via, width, color } = shape;
    if (letterOf(shape) && !width && !via?.length) return [];
    const colour = (color ?? "green").replace(/[\s[\]]/g, "_");
    return `[%shape ${[index + 1, width ?? "-", colour, ...(via ?? [])].join(" ")}]`;
  });
  return withCommands(comment, ["csl", "cal", "shape"], [...lists, ...details]);
}
