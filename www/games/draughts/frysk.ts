import { variantInfo } from "../../shared/variant-info.ts";

/** The start of Frysk!, which is Frisian draughts with five men each. */
export const FRYSK = variantInfo("frisian").namedStarts.find(({ id }) => id === "frysk")
  ?.fen as string;
