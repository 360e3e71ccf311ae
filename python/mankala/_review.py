"""A game against best play."""

from dataclasses import dataclass
from typing import Any, Literal

from ._native import Position, Record
from ._solving import engine


@dataclass(frozen=True)
class Account:
    """What the best line gives the mover, less what the played line does. It adds up to the loss."""

    sown: int
    """Stones sown into the own store, less the opponent's."""
    captured: int
    conceded: int
    """Minus the opponent's captures."""
    swept: int
    """The own sweep, less the opponent's."""


@dataclass(frozen=True)
class Why:
    """Where the stones of a mistake went."""

    played_line: list[int]
    """The move, and best play after it to the end of the game."""
    best_line: list[int]
    account: Account
    kind: str
    stones: int
    """How much of the loss the reason accounts for."""
    reason: str
    """In words, told to the mover."""


@dataclass(frozen=True)
class ReviewedMove:
    """One move. Its values are the mover's final lead, and are estimates unless it is `exact`."""

    position: Position
    """Before the move."""
    pit: int
    value: int
    best_value: int
    best: list[int]
    """Every pit that is worth `best_value`."""
    exact: bool
    verdict: Literal["best", "trims", "changes"]
    """Whether it lost nothing, only stones, or the result."""
    judged: bool
    """False for a move that a match left to chance, or that opened under the pie rule."""
    better: str | None
    """What is wrong with it and what was better, in words."""
    why: Why | None
    """For a proved mistake."""

    @property
    def loss(self) -> int:
        """The stones given up against best play."""
        return self.best_value - self.value


@dataclass(frozen=True)
class Summary:
    """One player's judged moves, added up."""

    moves: int
    best_moves: int
    stones_lost: int
    outcome_changes: int
    exact: bool


@dataclass(frozen=True)
class Review:
    """Every move of a game, the few that mattered most, and each player's sums."""

    moves: list[ReviewedMove]
    turning_points: list[ReviewedMove]
    south: Summary
    north: Summary


def _why(found: dict[str, Any] | None) -> Why | None:
    return Why(**{**found, "account": Account(*found["account"])}) if found else None


def review(record: Record, *, time: float | None = 30) -> Review:
    """Compare each move with best play. What is not proved in `time` seconds is estimated."""
    found, turning_points, (south, north) = engine().review(record, time)
    moves = [ReviewedMove(**{**move, "why": _why(move["why"])}) for move in found]
    return Review(moves, [moves[ply] for ply in turning_points], Summary(**south), Summary(**north))
