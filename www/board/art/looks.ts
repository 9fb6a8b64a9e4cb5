/** The choices of how a board looks, which the element and `hansu/svg` both take. */

export const THEMES = ["light", "dark", "auto", "contrast"] as const;
export const SCRIPTS = ["hanja", "hangul", "pictures"] as const;
export const COORDINATES = ["auto", "algebraic", "none"] as const;
