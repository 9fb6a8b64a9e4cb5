import type { Square } from "../../lib/types.ts";
import type { Point } from "../../shared/geometry.ts";
import type { BoardStyle, Figure } from "../art/drawing.ts";
import { layoutOf } from "../art/drawings.ts";
import { centreOf, type Layout, squareNear } from "../art/layout.ts";
import type { Frame, Scene } from "../art/scene.ts";
import { el } from "../dom.ts";
import { durationOf, frameOf, leftBehind, type MoveAnimation } from "./animation.ts";
import { type Context2D, newContext } from "./canvas-surface.ts";
import { CssColours } from "./css-colours.ts";
import { Painter } from "./painter.ts";
import type { CanvasStyle } from "./piece-canvas.ts";
import type { LoadedImages } from "./piece-images.ts";

/** The part of a style that attributes choose. */
export type Appearance = Omit<BoardStyle, "colours" | "dim">;

export interface Drag {
  readonly from: Square;
  readonly figure: Figure;
  readonly at: Point;
  readonly size: number;
}

/** Browsers refuse canvases much larger than this. */
const MOST_PIXELS = 4096;

/** The canvas. It draws in an animation frame when something has changed, and never otherwise. */
export class BoardCanvas {
  readonly element = el("canvas", { part: "canvas", "aria-hidden": "true" });
  readonly cssColours = new CssColours(() => this.restyle());
  layout: Layout;
  images: LoadedImages | undefined;
  #appearance: Appearance;
  #scene: Scene = { pieces: [] };
  #drag: Drag | null = null;
  #animations: MoveAnimation[] = [];
  #animationStart: number | null = null;
  #painter: Painter | null = null;
  #request = 0;
  #watching: AbortController | null = null;
  /** The window that shows the canvas, which may be a frame's or a pop-up's. */
  #window = window;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
    this.layout = layoutOf(appearance);
  }

  connect(): void {
    this.#window = this.element.ownerDocument.defaultView ?? window;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const observer = new this.#window.ResizeObserver(() => this.#draw());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    const watchRatio = () => {
      const query = this.#window.matchMedia(`(resolution: ${this.#window.devicePixelRatio}dppx)`);
      query.addEventListener("change", watchRatio, { signal, once: true });
      this.restyle();
    };
    watchRatio();
  }

  disconnect(): void {
    this.#watching?.abort();
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#watching = this.#painter = this.#drag = null;
    this.skipAnimations();
  }

  set appearance(next: Appearance) {
    const keys = Object.keys(next) as (keyof Appearance)[];
    if (keys.every((key) => next[key] === this.#appearance[key])) return;
    if (next.variant !== this.#appearance.variant) this.skipAnimations();
    this.#appearance = next;
    this.layout = layoutOf(next);
    this.restyle();
  }

  get style(): CanvasStyle {
    const { variant, contrast = false } = this.#appearance;
    return { ...this.#appearance, ...this.cssColours.read(variant, contrast), images: this.images };
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.#invalidate();
  }

  drag(drag: Drag | null): void {
    this.#drag = drag;
    this.#invalidate();
  }

  /** Animates a move after the one in progress. If one is waiting already, that starts now. */
  animate(animation: MoveAnimation): void {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still || !this.#painter || this.#window.document.hidden || durationOf(animation) <= 0)
      return;
    if (this.#animations.push(animation) > 2) this.#nextAnimation();
    this.#invalidate();
  }

  /** Skips to the end of all animation. */
  skipAnimations(): void {
    this.#animations = [];
    this.#animationStart = null;
    this.#invalidate();
  }

  /** About how many milliseconds of animation are left. */
  get busyMs(): number {
    const spent = this.#animationStart === null ? 0 : performance.now() - this.#animationStart;
    return Math.max(
      0,
      this.#animations.reduce((sum, each) => sum + durationOf(each), -spent),
    );
  }

  /** Bounds are read afresh each time: the page may have scrolled, shifted or been scaled. */
  toBoard(clientX: number, clientY: number): Point {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    return {
      x: ((clientX - x) / width) * this.layout.width,
      y: ((clientY - y) / height) * this.layout.height,
    };
  }

  toClient(square: Square): Point {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const centre = centreOf(this.layout, square);
    return {
      x: x + (centre.x / this.layout.width) * width,
      y: y + (centre.y / this.layout.height) * height,
    };
  }

  squareAt(clientX: number, clientY: number): Square | null {
    return squareNear(this.layout, this.toBoard(clientX, clientY));
  }

  /** A scene on a canvas of its own. */
  picture(scene: Scene, width: number): HTMLCanvasElement {
    const painter = new Painter({ ...this.style, dim: false }, this.layout, width);
    const ctx = newContext(painter.width, painter.height);
    painter.paint(ctx, scene);
    return ctx.canvas;
  }

  /** Draws the board and the pieces anew. */
  restyle(): void {
    this.#painter = null;
    this.#invalidate();
  }

  #invalidate(): void {
    if (this.#request || !this.#watching) return;
    this.#request = this.#window.requestAnimationFrame(() => this.#draw());
  }

  #nextAnimation(): void {
    this.#animations.shift();
    this.#animationStart = null;
  }

  #draw(): void {
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = 0;
    const cssWidth =
      this.element.clientWidth && Number.parseFloat(getComputedStyle(this.element).width);
    const width = Math.min(Math.round(cssWidth * this.#window.devicePixelRatio), MOST_PIXELS);
    if (width < 1) {
      this.#painter = null;
      this.#animations = [];
      return;
    }
    if (this.#painter?.width !== width) {
      this.#painter = new Painter(this.style, this.layout, width);
      this.element.width = width;
      this.element.height = this.#painter.height;
    }
    this.#painter.paint(this.element.getContext("2d") as Context2D, this.#frame(performance.now()));
    if (this.#animations.length > 0) this.#invalidate();
  }

  #frame(now: number): Frame {
    const [animation] = this.#animations;
    if (animation) {
      this.#animationStart ??= now;
      const progress = Math.max(0, now - this.#animationStart) / durationOf(animation);
      if (progress < 1) return frameOf(animation, progress, this.layout);
      this.#nextAnimation();
      return this.#frame(now);
    }
    const scene = this.#scene;
    if (!this.#drag) return scene;
    const { from, figure, at } = this.#drag;
    const over = squareNear(this.layout, at);
    return {
      ...scene,
      pieces: scene.pieces.flatMap((piece) =>
        piece.square === from ? leftBehind(piece, { pieces: figure.kinds }) : piece,
      ),
      hover: over && (scene.targets?.has(over) ?? true) ? over : undefined,
      flying: this.#drag,
    };
  }
}
