"""Reads lines of "MILLISECONDS FEN", and prints "fen FEN" after samuel's move in each."""

import os
import sys
import threading

from samuel import engine

data = os.path.join(os.environ["PYTHONPATH"], "share", "samuel", "data")
engine.init("none", *(os.path.join(data, f"{pieces}pc.cdb") for pieces in (2, 3, 4)))
# Its own time limit is in whole seconds, so a timer stops it instead.
engine.setlevel(3, 52, 600)
print("\nready", flush=True)

for line in sys.stdin:
    milliseconds, fen = line.split()
    side = 1 if fen.startswith("B") else 2
    engine.setposfromFEN(fen + ".")
    engine.setcomputercolour(side)
    done = threading.Event()

    def stop_in_time(done=done, wait=int(milliseconds) / 1000):
        # A stop that comes before the search has begun is lost, so it is repeated.
        while not done.wait(wait):
            engine.movenow()
            wait = 0.005

    timer = threading.Thread(target=stop_in_time)
    timer.start()
    engine.cmove(str(side))
    done.set()
    timer.join()
    print("\nfen", engine.getFEN(), flush=True)
