// Whole games on a clock, between real clients and the command of the installed package.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { Game } from "../../dist/index.js";
import { npmPeer, pythonPeer } from "../../tools/peers/install.mjs";
import { project, succeed } from "../support/project.js";

/** pydraughts is the referee too. It is slow, so the other variants stop after some captures. */
const HUB_CLIENT = `
import sys
from draughts import Board
from draughts.engine import HubEngine, Limit

for variant in ["standard", "english", "russian", "brazilian", "turkish"]:
    engine = HubEngine([sys.argv[1], "hub"])
    assert variant in engine.variants
    engine.configure({"variant": variant})
    engine.init()
    board = Board(variant)
    while not board.is_over() and (variant == "standard" or len(board.move_stack) < 16):
        # The weaker side loses soon.
        is_first = len(board.move_stack) % 2 == 0
        engine.configure({"level": 10 if is_first else 1})
        board.push(engine.play(board, Limit(time=0.5, inc=0.01), ponder=False).move)
    engine.quit()
    print(variant, len(board.move_stack))
`;

let folder;
let command;
before(async () => {
  folder = await project({ "client.py": HUB_CLIENT });
  command = join(folder, "node_modules/.bin/hansu");
});

test("pydraughts plays a whole game through hub, and opens one in each of its numberings", async () => {
  const { PYTHONPATH } = pythonPeer("pydraughts");
  const python = [`PYTHONPATH=${PYTHONPATH}`, "python3", "client.py", command];
  const games = (await succeed(folder, "env", ...python)).split("\n");
  assert.equal(games.length, 5);
  for (const game of games) assert.ok(game.split(" ")[1] > 10, game);
});

test("node-uci plays a whole game through uci", async (t) => {
  const { Engine } = npmPeer("node-uci")("node-uci");
  // This client passes no arguments to the program that it starts.
  const script = join(folder, "hansu-uci");
  writeFileSync(script, `#!/bin/sh\nexec "${command}" uci\n`, { mode: 0o755 });
  const engine = await new Engine(script).init();
  t.after(() => engine.quit());
  assert.match(engine.id.name, /^Hansu /);
  assert.ok(engine.options.get("UCI_Variant").options.includes("janggimodern"));
  await engine.setoption("UCI_Variant", "janggimodern");
  await engine.ucinewgame();

  const game = new Game("janggi");
  while (!game.outcome) {
    await engine.setoption("Skill Level", game.turn === "cho" ? "10" : "1");
    await engine.position(
      "startpos",
      game.history.map(({ id }) => id),
    );
    const { bestmove, info } = await engine.go({ wtime: 600, btime: 600, winc: 10, binc: 10 });
    assert.equal(info.at(-1).pv.split(" ")[0], bestmove);
    game.play(bestmove);
  }
  assert.ok(game.history.length > 10);
});
