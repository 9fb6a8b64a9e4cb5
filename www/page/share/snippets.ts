import { type Game, type GameRecord, writeGames, writeLink } from "../../lib/index.ts";
import { changedRules } from "../position.ts";
import { href } from "../router.ts";

export type Embedding = "game" | "position" | "play";

type Attributes = Record<string, string>;

export function linkTo(record: GameRecord): string {
  return new URL(href("link", writeLink(record)), location.href).href;
}

/** The two ways to put a board on another site. `looks` are further attributes of the element. */
export function snippets(kind: Embedding, record: GameRecord, shown: Game, looks: Attributes) {
  const common = { ...(kind === "game" ? {} : positionOf(kind, shown)), ...looks };
  const inline =
    kind === "game" ? { record: JSON.stringify(JSON.parse(writeGames([record], "json"))) } : {};
  const linked = kind === "game" ? { game: writeLink(record) } : {};
  const frame = {
    src: `${siteFile("embed.html")}#${new URLSearchParams({ ...common, ...linked } as Attributes)}`,
    title: "Hansu",
    width: "480",
    height: kind === "game" ? "680" : "560",
    style: "border:0;max-width:100%",
  };
  return {
    script:
      tag("script", { type: "module", src: siteFile("board.js") }) +
      tag("hansu-board", { ...common, ...inline } as Attributes),
    iframe: tag("iframe", frame),
  };
}

function positionOf(kind: Embedding, { variant, fen, rules, sides, turn }: Game): Attributes {
  const changed = JSON.stringify(changedRules(variant, rules));
  const computer = sides.filter((side) => side !== turn).join(" ");
  return {
    variant,
    fen,
    ...(changed !== "{}" && { rules: changed }),
    ...(kind === "play" ? { computer, level: "3" } : { mode: "view" }),
  };
}

/** The single file has no neighbours, so it can only name the file that the user must host. */
export function siteFile(name: string): string {
  return SINGLE_FILE ? name : new URL(name, location.href).href;
}

export function tag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => {
    const quote = value.includes('"') ? "'" : '"';
    const escaped = value.replace(/[&<>']/g, (character) => `&#${character.charCodeAt(0)};`);
    return ` ${key}=${quote}${escaped}${quote}`;
  });
  return `<${name}${pairs.join("")}></${name}>`;
}
