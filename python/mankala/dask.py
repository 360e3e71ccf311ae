"""Long proofs on a Dask cluster. It needs `pip install distributed`.

The journal says which questions are open, `_dispatch` who is to answer each, and Dask carries them.
"""

import asyncio
import math
import os
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any

from distributed import Client, Future, KilledWorker, get_worker, wait

from ._dispatch import Dispatcher, Question, open_questions
from ._native import Engine, Journal, Position
from ._solving import Proof, engine, solve_from

if TYPE_CHECKING:
    from ._native import _Effort, _Reply

__all__ = ["prove"]

# Dask pauses a worker at 0.8 of its limit.
MEMORY_SHARE = 0.6
# How soon a new worker is given work, or the end of the time is noticed.
LOOK_SECONDS = 1
# An answer that takes longer to fetch has died with its worker.
FETCH_SECONDS = 10
# After this many, a question is taken to be what kills its workers.
SUSPECT_DEATHS = 3
# As in `solve`, the rest of the time is for an estimate.
PROOF_SHARE = 7 / 8


def prove(
    position: Position,
    client: Client,
    *,
    all: bool = False,
    journal: str | os.PathLike[str] | None = None,
    outcome: bool = False,
    time: float | None = None,
    memory: int | str | None = None,
) -> Proof:
    """As `mankala.solve`, but the cluster's workers do the proving. Each needs this package.

    Only the client touches the `journal`. It is the one that `mankala solve --journal` keeps, and
    either resumes what the other began. Workers may come and go meanwhile, and any number of them
    may die. `memory` bounds this process and each worker's.
    """
    solver, began = engine(memory), monotonic()
    seconds = math.inf if time is None else time
    with closing(Journal(position, journal)) as kept:
        earlier_nodes = kept.nodes
        run = _Run(position, client, kept, memory, began + PROOF_SHARE * seconds)
        proof = run.conclude(all, outcome) if run.settle(all, outcome) else None
        nodes = kept.nodes - earlier_nodes
        if proof is None:
            time_left = max(0.0, began + seconds - monotonic())
            proof = solve_from(solver, kept, position, all, outcome, time_left, None)
        return replace(proof, nodes=nodes + proof.nodes)


class _Run:
    """The cluster's part of one proof, which ends at the deadline."""

    def __init__(
        self,
        root: Position,
        client: Client,
        kept: Journal,
        memory: int | str | None,
        deadline: float,
    ) -> None:
        self.root, self.client, self.kept = root, client, kept
        self.memory, self.deadline = memory, deadline
        self.dispatcher = Dispatcher[str]()
        self.running: dict[Question, tuple[str, Future[Any]]] = {}
        # The workers that were lost while they had a question.
        self.deaths = Counter[Question]()

    def settle(self, all: bool, outcome: bool) -> bool:
        """Have questions answered until none is left, and return whether there was time for that."""
        try:
            while True:
                threads = self.client.nthreads()
                questions = open_questions(self.kept, all, outcome, sum(threads.values()))
                if not questions or monotonic() >= self.deadline:
                    return not questions
                orphans = {it for it, (worker, _) in self.running.items() if worker not in threads}
                self.deaths.update(orphans)
                self.cancel(orphans | (self.running.keys() - questions.keys()))
                idle = Counter(threads) - Counter(worker for worker, _ in self.running.values())
                given = self.dispatcher.hand_out(questions.values(), self.running, idle.elements())
                for worker, question in given:
                    self.running[question] = worker, self.submit(question, worker, len(threads))
                self.collect()
        finally:
            self.cancel(set(self.running))

    def submit(self, question: Question, worker: str, workers: int) -> "Future[Any]":
        # A large table's build is the one way in which a question could itself kill a worker.
        is_suspect = self.deaths[question] >= SUSPECT_DEATHS
        effort = (0, 0, 0, workers) if is_suspect else self.kept.effort(workers)
        # Each gets a new key, under which Dask counts the deaths afresh.
        options: dict[str, Any] = {"pure": False, "workers": worker, "allow_other_workers": True}
        return self.client.submit(_answer, self.root, question, effort, self.memory, **options)

    def cancel(self, questions: set[Question]) -> None:
        if questions:
            self.client.cancel([self.running.pop(question)[1] for question in questions])

    def collect(self) -> None:
        self.wait([future for _, future in self.running.values()])
        for question in [it for it, (_, future) in self.running.items() if future.done()]:
            try:
                if reply := self.running.pop(question)[1].result(FETCH_SECONDS):
                    self.kept.record(reply)
            except (KilledWorker, asyncio.TimeoutError):
                self.deaths[question] += 1

    def wait(self, futures: "list[Future[Any]]") -> None:
        seconds = max(0.0, min(LOOK_SECONDS, self.deadline - monotonic()))
        if not futures:
            return sleep(seconds)
        with suppress(asyncio.TimeoutError):
            wait(futures, seconds, return_when="FIRST_COMPLETED")

    def conclude(self, all: bool, outcome: bool) -> Proof | None:
        """The line, from a worker, whose tables are ready for it. `None` if none finds it in time."""
        while (seconds := self.deadline - monotonic()) > 0:
            terms = (self.root, self.kept.facts(), all, outcome, seconds, self.memory)
            future = self.client.submit(_conclude, *terms, pure=False)
            while not future.done() and monotonic() < self.deadline:
                self.wait([future])
            with suppress(KilledWorker, asyncio.TimeoutError):
                return future.result(FETCH_SECONDS) if future.done() else None
        return None


def _engine(memory: int | str | None) -> Engine:
    """A worker's, which its threads share from one question to the next."""
    limit = get_worker().memory_manager.memory_limit
    return engine(memory, int(MEMORY_SHARE * limit) if limit else None)


def _answer(
    root: Position, question: Question, effort: "_Effort", memory: int | str | None
) -> "_Reply | None":
    worker = get_worker()
    # Dask cannot end a thread, and only marks its task.
    task = worker.state.tasks[worker.get_current_task()]
    return _engine(memory).answer(root, question, effort, lambda: task.state == "cancelled")


def _conclude(
    root: Position,
    facts: "list[_Reply]",
    all: bool,
    outcome: bool,
    seconds: float,
    memory: int | str | None,
) -> Proof:
    journal = Journal(root, None)
    for fact in facts:
        journal.record(fact)
    return solve_from(_engine(memory), journal, root, all, outcome, seconds, 1)
