"""Which worker of a cluster gets which question of a proof."""

from collections.abc import Collection, Hashable, Iterable
from os.path import commonprefix
from typing import Generic, NamedTuple, TypeVar

from ._native import Journal, Position

Question = tuple[Position, int]
Worker = TypeVar("Worker", bound=Hashable)

# A worker stays near its last question while one there has this share of the best chance.
LOYALTY = 0.7
# A longer list keeps workers further apart, but they wait while it is made.
SPARE_QUESTIONS = 128
QUESTIONS_A_THREAD = 3


class OpenQuestion(NamedTuple):
    question: Question
    path: bytes
    """The pits that lead to it."""
    chance: float
    """Of being needed."""


def open_questions(
    journal: Journal, all: bool, outcome: bool, threads: int
) -> dict[Question, OpenQuestion]:
    """Enough for that many threads to choose from, the likeliest first."""
    listed = journal.questions(all, outcome, SPARE_QUESTIONS + QUESTIONS_A_THREAD * threads)
    return {found[0]: OpenQuestion(*found) for found in listed}


class Dispatcher(Generic[Worker]):
    """Keeps each worker in a part of the tree of its own, which its hash table knows."""

    def __init__(self) -> None:
        self.paths: dict[Worker, bytes] = {}

    def hand_out(
        self, questions: Iterable[OpenQuestion], taken: Collection[Question], idle: Iterable[Worker]
    ) -> list[tuple[Worker, Question]]:
        """A question for each entry of `idle`, as long as there are any."""
        waiting = [it for it in questions if it.question not in taken]
        given = []
        for worker in idle:
            if not waiting:
                break
            chosen = self.choose(worker, waiting)
            waiting.remove(chosen)
            self.paths[worker] = chosen.path
            given.append((worker, chosen.question))
        return given

    def choose(self, worker: Worker, waiting: list[OpenQuestion]) -> OpenQuestion:
        """Of the likely ones, the nearest to its own last question and then the farthest from others'."""
        least = LOYALTY * max(it.chance for it in waiting)
        own = self.paths.get(worker, b"")
        nearness = {it: _shared(it.path, own) for it in waiting if it.chance >= least}
        most = max(nearness.values())
        others = [path for other, path in self.paths.items() if other != worker]
        return min(
            (it for it in nearness if nearness[it] == most),
            key=lambda it: max((_shared(it.path, path) for path in others), default=0),
        )


def _shared(path: bytes, other: bytes) -> int:
    return len(commonprefix([path, other]))
