"""Two real Dask workers against one: `python benches/workers.py RULES POSITION`.

Each has one thread, and starts cold, so building its table is included.
"""

import os
import sys
import tempfile
from time import monotonic

from distributed import Client
from mankala import Position
from mankala.dask import prove

MEMORY_A_WORKER = "5GB"


def seconds_with(workers: int, position: Position) -> float:
    with tempfile.TemporaryDirectory() as home:
        os.environ["MANKALA_HOME"] = home
        with Client(
            n_workers=workers,
            threads_per_worker=1,
            memory_limit=MEMORY_A_WORKER,
            host="127.0.0.1",
            dashboard_address=None,
        ) as client:
            began = monotonic()
            proof = prove(position, client)
            seconds = monotonic() - began
    print(
        f"{workers}: worth {proof.value:+}, {proof.nodes / 1e6:.0f} million nodes, {seconds:.0f} s"
    )
    return seconds


if __name__ == "__main__":
    root = Position.parse(sys.argv[2], sys.argv[1])
    one, two = (seconds_with(workers, root) for workers in (1, 2))
    print(f"two workers are {one / two:.2f} times as fast as one")
