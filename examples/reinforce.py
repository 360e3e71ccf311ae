"""Learn to play from wins and losses alone, and be graded against perfect play before and after.

It needs `pip install ".[gymnasium]"`, and takes under a minute.
"""

import mankala
import numpy as np
from mankala.gymnasium import env
from numpy.typing import NDArray

GAMES, RATE, MOST_TOLD_APART = 4000, 0.1, 13


class Policy:
    """One weight for each pit with each number of stones in it."""

    def __init__(self) -> None:
        self.weights = np.zeros((6, MOST_TOLD_APART + 1))

    def odds(self, board: NDArray[np.int16]) -> NDArray[np.float64]:
        counts = board[:6].clip(max=MOST_TOLD_APART)
        odds = np.exp(self.weights[range(6), counts]) * (counts > 0)
        return np.asarray(odds / odds.sum())

    def __call__(self, position: mankala.Position) -> int:
        return int(self.odds(position.board()).argmax()) + 1

    def learn(self, board: NDArray[np.int16], action: np.int64, surprise: float) -> None:
        """REINFORCE: choose it more often if the game went better than most."""
        counts = board[:6].clip(max=MOST_TOLD_APART)
        self.weights[range(6), counts] += RATE * surprise * (np.eye(6)[action] - self.odds(board))


def main() -> tuple[mankala.Grade, mankala.Grade]:
    game, policy, usual_reward = env(opponent="beginner", side="random"), Policy(), 0.0
    dice, exam = np.random.default_rng(0), mankala.dataset(500, seed=1)
    before = mankala.grade(policy, exam)
    for seed in range(GAMES):
        (seen, _), choices, ended = game.reset(seed=seed), [], False
        while not ended:
            action = np.int64(dice.choice(6, p=policy.odds(seen["observation"])))
            choices.append((seen["observation"], action))
            seen, reward, ended, _, _ = game.step(action)
        for board, action in choices:
            policy.learn(board, action, reward - usual_reward)
        usual_reward += (reward - usual_reward) / 100
    return before, mankala.grade(policy, exam)


if __name__ == "__main__":
    for when, grade in zip(("before", "after"), main(), strict=True):
        print(f"{when:6} best pit: {grade.best_share:.0%}, stones lost: {grade.stones_lost:.2f}")
