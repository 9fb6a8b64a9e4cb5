import type { GameRecord } from "../game.ts";
import type { MoveReview, Side } from "../types.ts";

/** The chances of a side that is about level, that is still in the game, and that has lost. */
const [LEVEL, IN_THE_GAME, LOST] = [0.45, 0.25, 0.15];

/**
 * The move at which a decided game of two turned: of the loser's moves between its last level position and a
 * lost one, the one that gave the most away. `reviews` are those of the record's main line. A draw has none, and
 * nor has a game whose loser stood better at the end, as after a loss on time.
 */
export function turningPoint(
  record: GameRecord,
  reviews: readonly MoveReview[],
): MoveReview | null {
  const { result, origin } = record;
  const last = reviews.at(-1);
  if (!last || origin.sides.length !== 2) return null;
  const finalChances = (side: Side) => (side === last.move.side ? last.chances : 1 - last.chances);
  const loser = origin.sides.find((side, seat) => {
    if (result === "*") return finalChances(side) <= LOST;
    // Chinese Checkers writes its result as the winner's name.
    return (seat === 0 ? /^0-[12]$/ : /^[12]-0$/).test(result) || result === origin.sides[1 - seat];
  });
  if (!loser || finalChances(loser) > 0.5) return null;

  const own = reviews.filter(({ move }) => move.side === loser);
  const lastLevel = own.filter(({ chances }) => chances >= LEVEL).at(-1)?.ply ?? -1;
  const faults = own.filter(({ grade }) => grade !== "best");
  const slide = faults.filter(
    ({ ply, bestChances }) => ply > lastLevel && bestChances >= IN_THE_GAME,
  );
  const drop = ({ bestChances, chances }: MoveReview) => bestChances - chances;
  const [turn = null] = (slide.length > 0 ? slide : faults).sort((a, b) => drop(b) - drop(a));
  return turn;
}
