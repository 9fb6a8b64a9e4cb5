import { type Game, type GameRecord, writeGames, writeLink } from "hansu";
import { changedRules } from "../position.ts";
import { href } from "../router.ts";

export type Embedding = "game" | "position" | "play";

type Attributes = Record<string, string>;

export function linkTo(record: GameRecord): string {
  return new URL(href("link", writeLink(record)), location.href).href;
}

/** The two ways to put a board on another site. */
export interface Snippets {
  readonly script: string;
  readonly iframe: string;
}

const WIDTH = 480;

/** `looks` are further attributes of the element. */
export function gameSnippets(
  kind: Embedding,
  record: GameRecord,
  shown: Game,
  looks: Attributes,
): Snippets {
  if (kind !== "game") return snippets({ ...positionOf(kind, shown), ...looks }, 600);
  const inline = JSON.stringify(JSON.parse(writeGames([record], "json")));
  return {
    script: snippets({ ...looks, record: inline }, 680).script,
    iframe: snippets({ ...looks, game: writeLink(record) }, 680).iframe,
  };
}

export function snippets(attributes: Attributes, frameHeight: number): Snippets {
  const frame = {
    src: `${siteFile("embed.html")}#${new URLSearchParams(attributes)}`,
    title: "Hansu",
    width: String(WIDTH),
    height: String(frameHeight),
    style: "border:0;max-width:100%",
  };
  return {
    script:
      tag("script", { type: "module", src: siteFile("board.js") }) +
      tag("hansu-board", { ...attributes, style: `max-width:${WIDTH}px` }),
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

export function siteFile(name: string): string {
  return new URL(name, location.href).href;
}

function tag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => {
    const quote = value.includes('"') ? "'" : '"';
    const escaped = value.replace(/[&<>']/g, (character) => `&#${character.charCodeAt(0)};`);
    return ` ${key}=${quote}${escaped}${quote}`;
  });
  return `<${name}${pairs.join("")}></${name}>`;
}
