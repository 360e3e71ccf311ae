"""On a cluster of separate processes, on loopback."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import cloudpickle
import dask
import mankala
import pytest
from distributed import Client, LocalCluster, WorkerPlugin
from mankala import Position
from mankala._dispatch import Dispatcher, OpenQuestion
from mankala._native import Engine
from mankala.dask import prove

# It is worth +10, and takes dozens of questions.
LONG = Position.start("kalah", 6, 5)


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "memory_limit": "3GB"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster) as it,
    ):
        yield it


def wait_for(condition):
    deadline = time.monotonic() + 240
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def answers(journal):
    return journal.read_text().splitlines()[1:] if journal.exists() else []


def busy_workers(client):
    return [worker for worker, tasks in client.processing().items() if tasks]


def test_it_answers_as_solve_does(client):
    for position in (Position.start("kalah-empty", 4, 4), Position.parse("0,0/1,1 3 0 S")):
        found, alone = prove(position, client), mankala.solve(position)
        assert (found.value, found.exact, found.moves) == (alone.value, True, {})
        assert mankala.Record(position, found.line).position.lead("south") == found.value
    assert prove(Position.start("kalah", 4, 3), client, outcome=True).outcome == "win"


def test_a_split_proof_has_its_whole_line_and_every_pit(client):
    position = Position.start("kalah")
    found = prove(position, client, all=True)
    assert [worth.least for worth in found.moves.values()] == [-14, -10, 8, -2, -8, 4]
    assert [worth.most for worth in found.moves.values()] == [-14, -10, 8, -2, -8, 4]
    end = mankala.Record(position, found.line).position
    assert (found.value, end.to_move, end.lead("south")) == (8, None, 8)


def test_a_cancelled_question_is_interrupted():
    position, looks = Position.start(pits=9, stones=9), []
    reply = Engine().answer(position, (position, 0), (0, 0, 0, 1), lambda: not looks.append(1))
    assert reply is None and looks


def test_a_worker_stays_near_its_last_question_and_away_from_others():
    paths = [b"\1\1", b"\1\2", b"\2\1", b"\2\2", b"\2\3"]
    questions = [OpenQuestion(path, path, 0.1 if path == b"\2\2" else 1) for path in paths]
    dispatcher = Dispatcher()
    assert dispatcher.hand_out(questions, [], "ab") == [("a", b"\1\1"), ("b", b"\2\1")]
    taken = [b"\1\1", b"\2\1"]
    assert dispatcher.hand_out(questions, taken, "ba") == [("b", b"\2\3"), ("a", b"\1\2")]


def test_out_of_time_it_estimates_and_leaves_no_work_behind(client):
    found = prove(Position.start(pits=9, stones=9), client, time=0.5)
    assert (found.exact, len(found.line)) == (False, 1)
    wait_for(lambda: not busy_workers(client))


class Unlucky(WorkerPlugin):
    """Kills a worker as it starts on a question, once for each file left in a folder."""

    def __init__(self, deaths):
        self.deaths = deaths

    def transition(self, key, start, finish, **details):
        if finish == "executing" and (death := next(self.deaths.iterdir(), None)):
            death.unlink()
            os.kill(os.getpid(), signal.SIGKILL)


def test_a_proof_outlives_more_deaths_than_dask_allows(tmp_path):
    # By value, as the workers cannot import this file.
    cloudpickle.register_pickle_by_value(sys.modules[__name__])
    for death in range(dask.config.get("distributed.scheduler.allowed-failures") + 2):
        (tmp_path / str(death)).touch()
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    # The other cluster's scheduler has the usual port.
    options["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with (
        # Else the cluster gives up a worker that happens to be down 15 s after an earlier death.
        dask.config.set({"distributed.deploy.lost-worker-timeout": "1h"}),
        LocalCluster(n_workers=1, **options) as cluster,
        Client(cluster) as client,
    ):
        client.register_plugin(Unlucky(tmp_path))
        proof = prove(Position.start(pits=4, stones=3), client, memory="1G", time=240)
    assert (proof.value, proof.exact, list(tmp_path.iterdir())) == (6, True, [])


def test_a_proof_outlives_a_worker_and_then_its_client(client, tmp_path):
    journal = tmp_path / "proof"
    script = (
        "from distributed import Client; from mankala import *; from mankala.dask import prove;"
        f"prove({LONG!r}, Client({client.scheduler.address!r}), journal={str(journal)!r})"
    )
    processes = client.run(os.getpid)
    with subprocess.Popen([sys.executable, "-c", script]) as first:
        try:
            wait_for(lambda: answers(journal))
            victims = []
            wait_for(lambda: victims.extend(busy_workers(client)) or victims)
            os.kill(processes[victims[0]], signal.SIGKILL)
            before = len(answers(journal))
            wait_for(lambda: len(answers(journal)) > before)
        finally:
            first.kill()
    kept = answers(journal)

    resumed = prove(LONG, client, journal=journal, time=600)
    assert (resumed.value, resumed.exact) == (10, True)
    assert answers(journal)[: len(kept)] == kept != answers(journal)

    # The command finds the same journal finished, with no time to prove anything itself.
    solve = ["solve", "--rules=kalah", "--stones=5", "--time=0", "--json", "--journal", journal]
    root = Path(__file__).parents[2]
    # Unlike `cargo run`, this shares what `cargo test --workspace` has compiled.
    subprocess.check_call(["cargo", "build", "--quiet", "--workspace", "--bins"], cwd=root)
    printed = subprocess.check_output([root / "target/debug/mankala", *solve])
    assert (json.loads(printed)["value"], json.loads(printed)["exact"]) == (10, True)


def test_a_large_cluster_splits_a_long_question_sooner():
    position = Position.start("kalah", 6, 6)
    _, bounds, _, nodes, _ = Engine("200M").answer(position, (position, 4), (0, 0, 0, 256), bool)
    assert bounds is None and 2_000_000 <= nodes < 2_100_000
