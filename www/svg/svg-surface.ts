import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { black } from "../board/art/primitives.ts";
import { SHAPE_COLOURS } from "../board/art/shapes.ts";
import {
  type DrawState,
  type FillOptions,
  FONT,
  type Gradient,
  type Paint,
  type Path,
  SHADOW,
  type Surface,
} from "../board/art/surface.ts";
import type { Point } from "../shared/geometry.ts";
import { type Attributes, element, escaped, shortened } from "./xml.ts";

const LONG_NUMBER = /\d+(\.\d+)?e-\d+|\d+\.\d{5,}/g;
const RGBA = /^rgba\((\d+,\d+,\d+),([\d.]+)\)$/;

/** Collects what is drawn as SVG elements. */
export class SvgSurface implements Surface {
  readonly pixelsPerUnit: number;
  /** By id. */
  readonly #definitions = new Map<string, string>();
  #markup = "";
  #opacity = 1;

  constructor(pixelsPerUnit: number) {
    this.pixelsPerUnit = pixelsPerUnit;
  }

  /** The markup of what `draw` draws. */
  capture(draw: () => void): string {
    const outer = this.#markup;
    this.#markup = "";
    draw();
    const captured = this.#markup;
    this.#markup = outer;
    return captured;
  }

  /**
   * Adds an element to `definitions`, and returns its id. The id follows from the contents, so that
   * pictures which stand in one web page never mean two things by it.
   */
  define(name: string, attributes: Attributes, content: string): string {
    const digest = sha256(utf8ToBytes(element(name, attributes, content)));
    const id = `hansu-${bytesToHex(digest).slice(0, 10)}`;
    this.#definitions.set(id, element(name, { id, ...attributes }, content));
    return id;
  }

  get definitions(): string {
    return element("defs", {}, [...this.#definitions.values()].join(""));
  }

  /** Puts down a copy of a definition. */
  use(id: string, { x, y }: Point): void {
    this.#add("use", { "xlink:href": `#${id}`, x, y });
  }

  fill(path: Path, paint: Paint, { evenOdd, shadow }: FillOptions = {}): void {
    if (shadow) this.#shadow(path, shadow);
    this.#add("path", {
      d: dataOf(path),
      ...this.#paint("fill", paint),
      "fill-rule": evenOdd && "evenodd",
    });
  }

  stroke(path: Path, paint: Paint, width: number): void {
    this.#add("path", { d: dataOf(path), ...this.#paint("stroke", paint), "stroke-width": width });
  }

  /** It is set large and scaled down, since browsers enlarge fonts below a least size. */
  label(text: string, { x, y }: Point, size: number, colour: string): void {
    const transform = transformOf({
      origin: { x, y: y + size * FONT.baseline },
      scale: [size / 100, size / 100],
    });
    this.#add("text", { transform, ...this.#paint("fill", colour) }, escaped(text));
  }

  with(changes: DrawState, draw: () => void): void {
    const { opacity = 1, clip, dash, flatEnds } = changes;
    const outerOpacity = this.#opacity;
    this.#opacity *= opacity;
    const content = this.capture(draw);
    this.#opacity = outerOpacity;
    const outline = clip && element("path", { d: dataOf(clip), "clip-rule": "evenodd" });
    const attributes = {
      transform: transformOf(changes),
      "clip-path": outline && `url(#${this.define("clipPath", {}, outline)})`,
      "stroke-dasharray": dash?.join(" "),
      "stroke-linecap": flatEnds && "butt",
    };
    const needsGroup = Object.values(attributes).some(Boolean);
    this.#markup += needsGroup ? element("g", attributes, content) : content;
  }

  /** What the document's root must have for the elements to inherit. */
  static readonly INHERITED: Attributes = {
    fill: "none",
    color: SHAPE_COLOURS.get("green"),
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "font-family": FONT.family,
    "font-weight": FONT.weight,
    "font-size": 100,
    "text-anchor": "middle",
  };

  #add(name: string, attributes: Attributes, content?: string): void {
    this.#markup += element(
      name,
      { ...attributes, opacity: this.#opacity < 1 && this.#opacity },
      content,
    );
  }

  /** A blurred copy, so that the thing itself is not filtered and stays sharp in print. */
  #shadow(path: Path, darkness: number): void {
    const blur = element("feGaussianBlur", { stdDeviation: SHADOW.blur / 2 });
    const id = this.define("filter", { x: -0.3, y: -0.3, width: 1.6, height: 1.6 }, blur);
    this.#add("path", {
      d: dataOf(path),
      transform: transformOf({ origin: SHADOW }),
      ...this.#paint("fill", black(darkness)),
      filter: `url(#${id})`,
    });
  }

  #paint(name: "fill" | "stroke", paint: Paint): Attributes {
    if (typeof paint !== "string") return { [name]: `url(#${this.#gradient(paint)})` };
    // A shape's colour is the user's. As a paint it could name an address to fetch, as `color` not.
    if (!RGBA.test(paint) && !/^#[\da-f]+$/i.test(paint))
      return { [name]: "currentColor", color: paint };
    const { colour, opacity } = withoutAlpha(paint);
    return { [name]: colour, [`${name}-opacity`]: opacity };
  }

  #gradient(gradient: Gradient): string {
    const stops = gradient.colours.map((paint, index, { length }) => {
      const { colour, opacity } = withoutAlpha(paint);
      return element("stop", {
        offset: index / (length - 1),
        "stop-color": colour,
        "stop-opacity": opacity,
      });
    });
    const gradientUnits = "userSpaceOnUse";
    if ("line" in gradient) {
      const [x1, y1, x2, y2] = gradient.line;
      return this.define("linearGradient", { gradientUnits, x1, y1, x2, y2 }, stops.join(""));
    }
    const [cx, cy, r] = gradient.circle;
    return this.define("radialGradient", { gradientUnits, cx, cy, r }, stops.join(""));
  }
}

function dataOf(path: Path): string {
  return path.replace(LONG_NUMBER, (number) => `${shortened(Number(number))}`);
}

function transformOf({ origin, scale }: DrawState): string | undefined {
  const move = origin && `translate(${shortened(origin.x)} ${shortened(origin.y)})`;
  const size = scale && `scale(${scale.map((factor) => Number(factor.toPrecision(4))).join(" ")})`;
  return [move, size].filter(Boolean).join(" ") || undefined;
}

/** Drawing programs and word processors read SVG 1.1, which has no `rgba()`. */
function withoutAlpha(paint: string): { colour: string; opacity?: number } {
  const [, channels, alpha] = RGBA.exec(paint) ?? [];
  return channels ? { colour: `rgb(${channels})`, opacity: Number(alpha) } : { colour: paint };
}
