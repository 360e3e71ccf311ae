"""Mankala as a Gymnasium environment for one agent. It needs `pip install gymnasium`."""

from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._native import LEVELS, Position, message
from ._solving import choose

__all__ = ["MankalaEnv", "env"]

Observation: TypeAlias = dict[str, Any]

ID = "Mankala-v0"
SIDES = ("south", "north")


def _one_of(option: str, choice: str, names: tuple[str, ...]) -> str:
    if choice.lower() not in names:
        raise ValueError(f"{option}: {message('expected-one-of', names=', '.join(names))}")
    return choice.lower()


class MankalaEnv(gymnasium.Env[Observation, np.int64]):
    """A game against one of `mankala.LEVELS`, or "random", on the `side` "south", "north" or "random".

    An action is a pit less 1, and a step includes the opponent's whole reply. An observation is the
    agent's pits and store and then the opponent's, with an action mask that is also in the info.
    The only reward comes at the end: 1, 0 or -1, with the lead in stones as `lead` in the info.
    An empty pit loses the game.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str = "medium",
        rules: str = "mankala",
        pits: int = 6,
        stones: int = 4,
        side: str = "south",
        render_mode: str | None = None,
    ) -> None:
        self.opponent = _one_of("opponent", opponent, ("random", *LEVELS))
        self._wished_side = _one_of("side", side, (*SIDES, "random"))
        self.side = "south"
        modes = tuple(self.metadata["render_modes"])
        self.render_mode = render_mode and _one_of("render_mode", render_mode, modes)
        self.position = self._start = Position.start(rules, pits, stones)
        self.action_space = spaces.Discrete(pits)
        self.observation_space = spaces.Dict(
            observation=spaces.Box(0, 2 * pits * stones, (2 * pits + 2,), np.int16),
            action_mask=spaces.Box(0, 1, (pits,), np.int8),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start again. The seed decides the side, if that is left to chance, and the replies."""
        super().reset(seed=seed)
        is_drawn = self._wished_side == "random"
        self.side = SIDES[self.np_random.integers(2)] if is_drawn else self._wished_side
        self._go_on_from(self._start)
        return self._observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        is_legal = action + 1 in self.position.legal
        if is_legal:
            self._go_on_from(self.position.play(action + 1))
        observation, info = self._observe()
        if self.position.is_over:
            lead = self.position.lead(self.side)
            return observation, float(np.sign(lead)), True, False, {**info, "lead": lead}
        if not is_legal:
            return observation, -1.0, True, False, {**info, "illegal": True}
        return observation, 0.0, False, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        return np.isin(np.arange(1, self.position.pits + 1), self.position.legal)

    def render(self) -> Any:
        """The position in our notation: returned under "ansi", and printed under "human"."""
        if self.render_mode == "human":
            print(self.position)
        return str(self.position) if self.render_mode == "ansi" else None

    def _go_on_from(self, position: Position) -> None:
        while position.to_move not in (self.side, None):
            seed = int(self.np_random.integers(2**63))
            position = position.play(choose(position, self.opponent, seed=seed))
        self.position = position
        if self.render_mode == "human":
            self.render()

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        mask = self.action_masks().astype(np.int8)
        observation = {"observation": self.position.board(self.side), "action_mask": mask}
        return observation, {"action_mask": mask.copy()}


gymnasium.register(ID, entry_point=f"{__name__}:MankalaEnv")


def env(
    opponent: str = "medium",
    rules: str = "mankala",
    pits: int = 6,
    stones: int = 4,
    side: str = "south",
    render_mode: str | None = None,
) -> MankalaEnv:
    """A `MankalaEnv` without wrappers. `gymnasium.make("Mankala-v0")` gives one with the usual ones."""
    game = gymnasium.make(
        ID,
        opponent=opponent,
        rules=rules,
        pits=pits,
        stones=stones,
        side=side,
        render_mode=render_mode,
    ).unwrapped
    assert isinstance(game, MankalaEnv)
    return game
