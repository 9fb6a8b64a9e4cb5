/**
 * A Janggi FEN from pieces such as `Rc4 (RN)c5 pe7`, with Cho in upper case. A side whose general
 * is not given gets a quiet palace.
 */
export function fenWith(pieces: string, turn = "w", unmoved = "-"): string {
  const given = pieces.split(" ");
  const all = [
    ...(given.some((piece) => piece.startsWith("K")) ? [] : ["Ke2", "Ad1", "Af1"]),
    ...(given.some((piece) => piece.startsWith("k")) ? [] : ["ke9", "ad10", "af10"]),
    ...given,
  ];
  const on = (square: string) =>
    all.find((piece) => piece.endsWith(square))?.slice(0, -square.length);
  const ranks = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((rank) => {
    const points = [..."abcdefghi"].map((file) => on(file + rank) ?? ".");
    return points.join("").replace(/\.+/g, (gap) => String(gap.length));
  });
  return `${ranks.join("/")} ${turn} ${unmoved} - 0 10`;
}
