/** The start of Frysk!, which is Frisian draughts with five men each. */
export const FRYSK = "W:W46-50:B1-5";
