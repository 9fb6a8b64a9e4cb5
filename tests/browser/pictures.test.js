import assert from "node:assert/strict";
import { test } from "node:test";
import { useBoards } from "../support/board.js";

const { show } = useBoards();

test("an SVG picture looks like the element's canvas, in every family", async (t) => {
  const page = await show(t, {});
  for (const variant of ["english", "janggi", "eopgi-2", "chinese-checkers", "checkers-3d"]) {
    const { same, moved } = await page.evaluate(async (variant) => {
      const { toSvg } = await import("./svg.js");
      const width = 400;
      const pixelsOf = async (blob) => {
        const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
        await image.decode();
        const ctx = new OffscreenCanvas(width, image.height).getContext("2d");
        ctx.drawImage(image, 0, 0);
        return ctx.getImageData(0, 0, width, image.height).data;
      };
      const game = new Game(variant);
      const { from, to } = game.play(game.legalMoves()[0]);
      const shapes = [{ from: to, to: from, color: "red" }];
      Object.assign(board, { game, shapes, orientation: game.sides[0] });
      const canvas = await pixelsOf(await board.toPng(width));
      /** How many channels of the SVG are far from the canvas's. */
      const differences = async () => {
        const svg = toSvg(game, { width, shapes, orientation: game.sides[0] });
        const pixels = await pixelsOf(new Blob([svg], { type: "image/svg+xml" }));
        return pixels.filter((value, index) => Math.abs(value - canvas[index]) > 128).length;
      };
      const same = await differences();
      game.play(game.legalMoves()[0]);
      return { same, moved: await differences() };
    }, variant);
    assert.ok(same < moved - same, `${variant}: ${same} differences, and ${moved} after a move`);
  }
});
