import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from mankala import Position
from mankala.gymnasium import env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"opponent": "random", "rules": "avalanche", "side": "random"},
        {"opponent": "Perfect", "rules": "kalah,end=pass", "pits": 3, "stones": 2, "side": "north"},
    ],
)
def test_it_passes_gymnasiums_own_checker(options):
    check_env(env(**options))


def played(game, seed):
    seen, info = game.reset(seed=seed)
    boards, ended = [], False
    while not ended:
        position = game.unwrapped.position
        assert position.to_move == game.unwrapped.side
        assert list(seen["observation"]) == list(position.board())
        for mask in (seen["action_mask"], info["action_mask"], game.unwrapped.action_masks()):
            assert list(np.flatnonzero(mask) + 1) == position.legal
        boards.append(str(position))
        seen, reward, ended, truncated, info = game.step(position.legal[0] - 1)
        assert not truncated and (ended or reward == 0)
    return boards, reward, info["lead"]


def test_a_game_follows_its_seed_and_ends_with_the_agents_own_result():
    game = gymnasium.make("Mankala-v0", opponent="random", side="random")
    games = [played(game, seed) for seed in range(20)]
    assert games[3] == played(game, 3) != games[4]
    assert {boards[0][-1] for boards, _, _ in games} == {"S", "N"}
    assert all(reward == np.sign(lead) for _, reward, lead in games)
    assert played(env("perfect", pits=4, stones=3, side="north"), 1)[1] == -1


def test_an_empty_pit_loses_and_a_wrong_option_is_named():
    game = env()
    game.reset(seed=1)
    game.step(2)
    assert game.position == Position.start().play(3)
    _, reward, ended, _, info = game.step(2)
    assert (reward, ended, info["illegal"]) == (-1, True, True)
    for option in ("opponent", "side"):
        with pytest.raises(ValueError, match=option):
            env(**{option: "west"})
