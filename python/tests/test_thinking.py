import os
import random
import signal
import subprocess
import sys

import mankala
import pytest
from mankala import Position, Record


def minimax(position, side):
    if position.is_over:
        return position.lead(side)
    values = [minimax(position.play(pit), side) for pit in position.legal]
    return max(values) if position.to_move == side else min(values)


def test_solve_agrees_with_minimax_under_every_rule_set():
    for rules in mankala.RULES:
        position = Position.parse("2,0,1/1,2,1 1 0 N", rules)
        proof = mankala.solve(position, all=True)
        wanted = {pit: minimax(position.play(pit), "north") for pit in position.legal}
        assert {pit: worth.value for pit, worth in proof.moves.items()} == wanted
        assert (proof.value, proof.exact) == (max(wanted.values()), True)
        assert Record(position, proof.line).position.lead("north") == proof.value


def test_the_pit_that_is_named_is_worth_the_value_beside_it():
    position = Position.parse("1,0,1,0,0,0/4,0,0,1,0,2 19 20 N")
    proof = mankala.solve(position, outcome=True)
    assert mankala.solve(position, all=True).moves[proof.line[0]].value >= proof.least > 0


def test_a_limit_on_memory_gets_a_smaller_table_and_the_same_value(tmp_path):
    def stored_bytes(memory):
        home = tmp_path / str(memory)
        call = f"solve(Position.parse('4,3,3,3,3,2/3,3,3,3,3,3', 'kalah'), memory={memory!r})"
        script = f"from mankala import *; assert {call}.value == 4"
        settings = {**os.environ, "MANKALA_HOME": str(home)}
        subprocess.run([sys.executable, "-c", script], check=True, env=settings)
        return sum(table.stat().st_size for table in home.glob("tables/*.table"))

    assert stored_bytes(180_000_000) < stored_bytes("1G")
    for memory, advice in [("lots", "such as 4G"), (-1, "such as 4G"), ("1M", "M or more")]:
        with pytest.raises(ValueError, match=f"memory.*{advice}"):
            mankala.solve(Position.start(), memory=memory)


def test_what_is_not_proved_says_so():
    guess = mankala.solve(Position.start(pits=10, stones=10), time=0.05)
    assert (guess.exact, guess.outcome, len(guess.line)) == (False, None, 1)
    assert guess.least < guess.value < guess.most
    assert mankala.solve(Position.start("kalah", 4, 3), outcome=True).outcome == "win"


def test_levels_follow_their_seed():
    start = Position.start()
    for level in ("random", *mankala.LEVELS):
        pits = [mankala.choose(start, level, seed=seed) for seed in range(8)]
        assert pits == [mankala.choose(start, level=level, seed=seed) for seed in range(8)]
    assert pits == [3] * 8
    random.seed(1)  # A call with no seed draws one from here.
    assert len({mankala.choose(start, "random") for _ in range(100)}) > 1


def test_a_review_finds_the_move_that_lost_the_game():
    start = Position.parse("0,0,2,0,1,0/1,1,0,0,1,0 22 20 S")
    review = mankala.review(Record(start, [3]))
    (move,) = review.moves
    assert (move.position, move.best, move.best_value, move.exact) == (start, [5], 4, True)
    assert move.value == minimax(start.play(3), "south")
    assert (review.south.stones_lost, review.north.moves) == (move.loss, 0)
    assert (review.turning_points, move.verdict) == ([move], "changes")
    assert move.better.startswith(move.why.reason) and "it 5 " in move.why.reason
    assert (move.why.played_line[0], sum(vars(move.why.account).values())) == (3, move.loss)


def test_other_threads_run_during_a_proof(tmp_path):
    # The proof never ends, so the script does only if it gets its turns once that has begun.
    script = """
import os, threading
from mankala import *
huge = Position.start(pits=10, stones=10)
solving = threading.Thread(target=solve, args=(huge,), kwargs={"journal": "begun"})
solving.start()
turns = 0
while turns <= 5:
    solving.join(0.01)
    turns += os.path.exists("begun")
os._exit(not solving.is_alive())
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tmp_path, timeout=600)


@pytest.mark.parametrize(
    "call",
    [
        "solve(huge)",
        "choose(huge, 'perfect', time=None)",
        "review(Record(huge, [1]), time=None)",
        "dataset(10, pits=10, stones=10, most_stones=200)",
        "dataset(10_000_000)",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    script = f"""
import os, signal, threading
from mankala import *
huge = Position.start(pits=10, stones=10)
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.3, os.kill, [os.getpid(), {signal.SIGINT}]).start()
    {call}
except KeyboardInterrupt:
    print(solve(Position.start(pits=2, stones=1)).value)
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], check=True, capture_output=True, timeout=60
    )
    assert ended.stdout.strip() == b"2", ended.stderr


def test_a_journal_for_another_proof_is_refused_untouched(tmp_path):
    path = tmp_path / "proof"
    assert mankala.solve(Position.start(pits=4, stones=3), journal=path).value == 6
    kept = path.read_bytes()
    with pytest.raises(ValueError, match="another proof"):
        mankala.solve(Position.start(pits=4, stones=2), journal=path)
    assert path.read_bytes() == kept
