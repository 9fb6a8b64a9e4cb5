/** Keeps a popover beside the board. Floating UI is large, so this loads when it is first needed. */

import { autoUpdate, computePosition, detectOverflow, flip, offset } from "@floating-ui/dom";

/** Follows the board until the function returned is called. */
export function keepBeside(
  board: HTMLElement,
  popover: HTMLElement,
  onNoRoom: () => void,
): () => void {
  let isFollowing = true;
  const stop = autoUpdate(board, popover, async () => {
    const { x, y, middlewareData } = await computePosition(board, popover, {
      strategy: "fixed",
      placement: "bottom-start",
      middleware: [
        offset(2),
        flip({ fallbackPlacements: ["right-end", "top-start", "left-end"] }),
        { name: "overflow", fn: async (state) => ({ data: await detectOverflow(state) }) },
      ],
    });
    if (!isFollowing) return;
    const overflows: number[] = Object.values(middlewareData.overflow);
    if (overflows.some((pixels) => pixels > 1)) onNoRoom();
    else Object.assign(popover.style, { left: `${x}px`, top: `${y}px` });
  });
  return () => {
    isFollowing = false;
    stop();
  };
}
