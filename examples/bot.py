#!/usr/bin/env python3
"""A first bot: mankala match "cmd:python3 examples/bot.py" easy"""

import sys


def choose(mine: list[int], theirs: list[int]) -> int:
    """Takes the extra move nearest the store, or else sows the fullest pit. Pits count from 1."""
    pits = [pit for pit, stones in enumerate(mine, 1) if stones > 0]
    extra = [pit for pit in pits if pit + mine[pit - 1] == len(mine) + 1]
    return max(extra) if extra else max(pits, key=lambda pit: mine[pit - 1])


for line in sys.stdin:  # such as "4,4,0,5,5,5/4,4,4,4,4,4 1 0 S"
    rows, south_store, north_store, side = line.split()
    south, north = ([int(stones) for stones in row.split(",")] for row in rows.split("/"))
    # Without the flush, the answer would wait in a buffer until the time ran out.
    print(choose(south, north) if side == "S" else choose(north, south), flush=True)
