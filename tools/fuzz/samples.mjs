import { importLibrary } from "../peers/hansu.mjs";

const { Game, variants, writeGames, writeLink } = await importLibrary();

/**
 * Valid inputs for each target to start from.
 * @returns {Record<string, string[]>}
 */
export function samples() {
  const [pdn, gib, json, fen] = /** @type {[string[], string[], string[], string[]]} */ ([
    [
      '% title\n[Result "4-6"]\n01. 32-28!? 19-23 ( {or} 1... 18-23 $2 ) 2. 28x19 14 x 23 4-6',
      '[FEN "W:WK4:B13,20,32,37,K46."]\n1. 4x15 46-5 1-0\n\n1. c3-d4 - - *',
      '[[Event "a]\\r\nx [GameType 25]]\nWhite "b"]\n1. cd4 {[%emt 0:00:05]} fe5 2. d:f6 1+ - 1-\n',
      '[Variant "American/English"]\n1. e3-f4 d6-c5 /FEN "?:W30:B26,18"/ 30x23 23x14 /FEN "W::"/',
      "W:W28,31:B1,2\nB:Wc3:Bf6 1... fe5\n",
    ],
    [
      '[기보형식 "구좌표"]\n1. 84졸74 <3> 2. 20마28 3. 한수쉼',
      '[판 "차마상사1사마상차/4장////////4將 한"]\n1. e9將e8',
      '[Variant "janggimodern"]\n1. Pe5 Ped7 2. P65-66 Eg10-e7 3. Ke2 1/2-1/2',
      '[Cho "상마상마"][Han "b"][RuleOptions "komi=0"]\n1. ab4 @@@@ 2. Hg3 무효',
    ],
    [],
    [],
  ]);
  for (const { id, family } of variants) {
    for (const plies of [3, 14, 60]) {
      const game = new Game(id);
      for (let ply = 0; ply < plies; ply++) {
        const moves = game.legalMoves();
        const move = moves[(ply * ply + plies) % moves.length];
        if (move) game.play(move);
      }
      if (!game.outcome) game.resign(game.turn);
      const record = game.toRecord();
      record.tags.Event = 'A "test"';
      const other = record.root.add(record.root.game().legalMoves().at(-1) ?? "");
      Object.assign(other, { comment: "Or {this}", marks: ["!?", "$7"] });
      fen.push(game.fen);
      json.push(writeGames([record], "json"), JSON.stringify(game, null, 1), writeLink(record));
      if (family === "draughts") pdn.push(writeGames([record], "pdn"));
      if (id === "janggi") gib.push(writeGames([record], "pgn"));
      if (family === "janggi") gib.push(writeGames([record], "gib"));
    }
  }
  return { pdn, gib, json, fen };
}
