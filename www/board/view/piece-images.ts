import type { Figure } from "../art/drawing.ts";
import type { PieceImages } from "../types.ts";
import type { Context2D } from "./canvas-surface.ts";

/** A host's own pictures of the pieces. Until one has come, the usual piece is drawn. */
export class LoadedImages {
  /** Settles when each picture has come or failed. */
  readonly ready: Promise<unknown>;
  readonly #images = new Map<string, HTMLImageElement>();

  constructor(addresses: PieceImages, onLoad: () => void, onFailure: (address: string) => void) {
    const loading = Object.entries(addresses).flatMap(([side, kinds]) =>
      Object.entries(kinds).map(async ([kind, address]) => {
        // Without CORS a picture can still be shown, but the board can then not be saved as a PNG.
        const image = await loadImage(address, "anonymous")
          .catch(() => loadImage(address, null))
          .catch(() => onFailure(address));
        if (!image) return;
        this.#images.set(`${side} ${kind}`, image);
        onLoad();
      }),
    );
    this.ready = Promise.all(loading);
  }

  /** Paints a piece in the square of one unit about the origin. Returns whether it has a picture. */
  paint(ctx: Context2D, { side, kinds }: Figure): boolean {
    const images = kinds.flatMap((kind) => this.#images.get(`${side} ${kind}`) ?? []);
    if (images.length < kinds.length) return false;
    // The members of a stack are smaller, and overlap from the upper left to the lower right.
    const size = images.length > 1 ? 0.7 : 1;
    for (const [index, image] of images.entries()) {
      const middle = (1 - size) * (index - 0.5);
      const fit = size / Math.max(image.width, image.height);
      const width = image.width * fit;
      const height = image.height * fit;
      ctx.drawImage(image, middle - width / 2, middle - height / 2, width, height);
    }
    return true;
  }
}

async function loadImage(src: string, crossOrigin: string | null): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin, src });
  await image.decode();
  return image;
}
