import type { Square } from "../../lib/types.ts";
import type { Figure, Style } from "../art/drawing.ts";
import { LOOKS } from "../art/drawings.ts";
import { newPen, type Pen } from "../art/primitives.ts";
import { el } from "../dom.ts";
import { centreOf, type Layout, type Point, squareNear } from "../art/layout.ts";
import { durationOf, frameOf, left, type Motion } from "./animation.ts";
import { Painter } from "./painter.ts";
import type { Frame, Scene } from "./scene.ts";
import { Theme } from "./css-colours.ts";

/** The part of a style that attributes choose. */
export type Appearance = Omit<Style, "colours" | "dim">;

export interface Drag {
  readonly from: Square;
  readonly figure: Figure;
  readonly at: Point;
  readonly size: number;
}

/** Browsers refuse canvases much larger than this. */
const MOST_PIXELS = 4096;

/** The canvas. It draws in an animation frame when something has changed, and never otherwise. */
export class View {
  readonly canvas = el("canvas", { part: "canvas", "aria-hidden": "true" });
  readonly theme = new Theme(() => this.#restyle());
  layout: Layout = LOOKS.english.layout("english", "black");
  #appearance: Appearance = {
    variant: "english",
    bottom: "black",
    script: "hanja",
    coordinates: "auto",
    contrast: false,
  };
  #scene: Scene = { pieces: [] };
  #drag: Drag | null = null;
  #motions: Motion[] = [];
  #motionStart: number | null = null;
  #painter: Painter | null = null;
  #request = 0;
  #watching: AbortController | null = null;
  /** The window that shows the canvas, which may be a frame's or a pop-up's. */
  #window = window;

  connect(): void {
    this.#window = this.canvas.ownerDocument.defaultView ?? window;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const observer = new this.#window.ResizeObserver(() => this.#draw());
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    const watchRatio = () => {
      const query = this.#window.matchMedia(`(resolution: ${this.#window.devicePixelRatio}dppx)`);
      query.addEventListener("change", watchRatio, { signal, once: true });
      this.#restyle();
    };
    watchRatio();
  }

  disconnect(): void {
    this.#watching?.abort();
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#watching = this.#painter = this.#drag = null;
    this.settle();
  }

  set appearance(next: Appearance) {
    if (JSON.stringify(next) === JSON.stringify(this.#appearance)) return;
    if (next.variant !== this.#appearance.variant) this.settle();
    this.#appearance = next;
    this.layout = LOOKS[next.variant].layout(next.variant, next.bottom);
    this.#restyle();
  }

  get style(): Style {
    const { variant, contrast = false } = this.#appearance;
    return { ...this.#appearance, ...this.theme.read(variant, contrast) };
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.#invalidate();
  }

  drag(drag: Drag | null): void {
    this.#drag = drag;
    this.#invalidate();
  }

  /** Plays a move out after the one in progress. The picture never lags more than that. */
  animate(motion: Motion): void {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still || !this.#painter || this.#window.document.hidden || durationOf(motion) <= 0) return;
    if (this.#motions.push(motion) > 2) this.#nextMotion();
    this.#invalidate();
  }

  /** Skips to the end of all animation. */
  settle(): void {
    this.#motions = [];
    this.#motionStart = null;
    this.#invalidate();
  }

  /** About how many milliseconds of animation are left. */
  get busyMs(): number {
    const spent = this.#motionStart === null ? 0 : performance.now() - this.#motionStart;
    return Math.max(
      0,
      this.#motions.reduce((sum, each) => sum + durationOf(each), -spent),
    );
  }

  /** Bounds are read afresh each time: the page may have scrolled, shifted or been scaled. */
  toBoard(clientX: number, clientY: number): Point {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - x) / width) * this.layout.width,
      y: ((clientY - y) / height) * this.layout.height,
    };
  }

  toClient(square: Square): Point {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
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
    const pen = newPen(painter.width, painter.height);
    painter.paint(pen, scene);
    return pen.canvas;
  }

  #restyle(): void {
    this.#painter = null;
    this.#invalidate();
  }

  #invalidate(): void {
    if (this.#request || !this.#watching) return;
    this.#request = this.#window.requestAnimationFrame(() => this.#draw());
  }

  #nextMotion(): void {
    this.#motions.shift();
    this.#motionStart = null;
  }

  #draw(): void {
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = 0;
    const cssWidth =
      this.canvas.clientWidth && Number.parseFloat(getComputedStyle(this.canvas).width);
    const width = Math.min(Math.round(cssWidth * this.#window.devicePixelRatio), MOST_PIXELS);
    if (width < 1) {
      this.#painter = null;
      this.#motions = [];
      return;
    }
    if (this.#painter?.width !== width) {
      this.#painter = new Painter(this.style, this.layout, width);
      this.canvas.width = width;
      this.canvas.height = this.#painter.height;
    }
    this.#painter.paint(this.canvas.getContext("2d") as Pen, this.#frame(performance.now()));
    if (this.#motions.length > 0) this.#invalidate();
  }

  #frame(now: number): Frame {
    const [motion] = this.#motions;
    if (motion) {
      this.#motionStart ??= now;
      const progress = Math.max(0, now - this.#motionStart) / durationOf(motion);
      if (progress < 1) return frameOf(motion, progress, this.layout);
      this.#nextMotion();
      return this.#frame(now);
    }
    const scene = this.#scene;
    if (!this.#drag) return scene;
    const { from, figure, at } = this.#drag;
    const over = squareNear(this.layout, at);
    return {
      ...scene,
      pieces: scene.pieces.flatMap((piece) =>
        piece.square === from ? left(piece, { pieces: figure.kinds }) : piece,
      ),
      hover: over && (scene.targets?.has(over) ?? true) ? over : undefined,
      flying: this.#drag,
    };
  }
}
