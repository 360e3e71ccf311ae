"""What workers would gain on a proof: `python benches/cluster.py RULES STONES [MEMORY]`.

Each question is really answered once, from an empty hash table, as if no two went to one worker.
Clusters of several sizes are then played out from those costs, with `mankala.dask`'s way of handing
questions out. Time is counted in nodes, so it leaves out building tables, and the network.
"""

import functools
import sys
from typing import TYPE_CHECKING

from mankala import Position
from mankala._dispatch import Dispatcher, Question, open_questions
from mankala._native import Engine, Journal

if TYPE_CHECKING:
    from mankala._native import _Effort, _Reply

ROOT = Position.start(sys.argv[1], 6, int(sys.argv[2]))
ENGINE = Engine(sys.argv[3] if len(sys.argv) > 3 else None)
EFFORT = Journal(ROOT, None).effort(1)


def answer(question: Question, effort: "_Effort") -> "_Reply":
    reply = ENGINE.answer(ROOT, question, effort, lambda: False)
    assert reply is not None
    return reply


@functools.cache
def cold_answer(question: Question, workers: int) -> "_Reply":
    ENGINE.forget()
    # The same endgame table, but a hash table that is quick to empty.
    return answer(question, (0, 0, EFFORT[2], workers))


def alone() -> int:
    """The nodes of one engine that answers every question, and keeps its hash table."""
    journal = Journal(ROOT, None)
    ENGINE.forget()
    while first := journal.questions(False, False, 1):
        journal.record(answer(first[0][0], EFFORT))
    return journal.nodes


def cluster(workers: int) -> tuple[int, int]:
    """The time until the proof is done, and the time that workers were busy."""
    journal, dispatcher, now, work = Journal(ROOT, None), Dispatcher[int](), 0, 0
    running: dict[Question, tuple[int, int]] = {}
    while questions := open_questions(journal, False, False, workers):
        running = {question: it for question, it in running.items() if question in questions}
        idle = set(range(workers)) - {worker for _, worker in running.values()}
        for worker, question in dispatcher.hand_out(questions.values(), running, sorted(idle)):
            running[question] = now + cold_answer(question, workers)[3], worker
        first = min(running, key=running.__getitem__)
        work += len(running) * (running[first][0] - now)
        now, _ = running.pop(first)
        journal.record(cold_answer(first, workers))
    return now, work


if __name__ == "__main__":
    clusters = {workers: cluster(workers) for workers in (16, 64)}
    nodes = alone()
    print(f"one engine: {nodes / 1e6:.0f} million nodes")
    for workers, (time, work) in clusters.items():
        print(
            f"{workers} workers: {work / nodes:.1f} times the work, {nodes / time:.1f} times as fast"
        )
