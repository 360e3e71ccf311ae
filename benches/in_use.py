"""The waits of everyday use, under `mankala` with the table to 20 stones stored.

    python benches/in_use.py target/release/mankala [OTHER_BINARY ...]

Several binaries take turns at each question, so that a noisy machine slows them alike.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

VALUES = Path(__file__).parent.parent / "crates/engine/tests/cases/values.tsv"
START = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S"
OPPONENTS = ["random", "easy", "expert"]
# With fewer stones in play, a move takes no longer than starting the program.
FEW_STONES = 33

Ask = Callable[[str], Any]
Who = TypeVar("Who")
What = TypeVar("What")


@dataclass
class Program:
    binary: str
    home: str

    def start(self, *words: str) -> subprocess.Popen[str]:
        environment = os.environ | {"MANKALA_HOME": self.home}
        pipes: Any = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        return subprocess.Popen([self.binary, *words], env=environment, text=True, **pipes)

    def run(self, *words: str) -> str:
        with self.start(*words) as process:
            output = process.communicate()[0]
        assert process.returncode == 0, words
        return output

    def answer(self, *words: str) -> Any:
        return json.loads(self.run(*words, "--json"))

    @contextmanager
    def serving(self) -> Iterator[Ask]:
        with self.start("serve", "--no-open", "--port", "0") as server:
            try:
                assert server.stdout
                address = re.findall(r"http://[\d.:]+", server.stdout.readline())[0]
                browser = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
                browser.open(address).close()
                yield lambda route: json.load(browser.open(f"{address}/api/{route}"))
            finally:
                server.terminate()


def report(
    job: str, who: Sequence[Who], questions: Sequence[What], work: Callable[[Who, What], bool]
) -> None:
    """`work` says whether its answer is proved."""
    times: list[list[float]] = [[] for _ in who]
    proved = [0] * len(who)
    for question in questions:
        for turn in random.sample(range(len(who)), len(who)):
            began = time.perf_counter()
            proved[turn] += work(who[turn], question)
            times[turn].append(time.perf_counter() - began)
    print(f"{job}, {len(questions)} times")
    for each, count in zip(map(sorted, times), proved, strict=True):
        print(
            f"  median {each[len(each) // 2]:.3f} s, longest {each[-1]:.2f} s, "
            f"in all {sum(each):.1f} s; {count} proved",
            flush=True,
        )


def met_by_perfect(program: Program, seed: int) -> Iterator[str]:
    """The positions in which it is to move in one game."""
    position, seat = START, "SN"[seed % 2]
    while sum(map(int, re.split("[,/]", position.split()[0]))) > FEW_STONES:
        level = "perfect" if position.endswith(seat) else OPPONENTS[seed % len(OPPONENTS)]
        at = ["--position", position]
        if level == "random":
            pit = random.choice(program.answer("show", *at)["legal"])
        else:
            pit = program.answer("move", *at, "--level", level, "--seed", str(seed))["pit"]
        if level == "perfect":
            yield position
        position = program.answer("show", *at, "--moves", str(pit))["position"]


def commands(programs: list[Program]) -> None:
    def solve(program: Program, position: str) -> bool:
        moves = program.answer("solve", "--all", "--position", position)["moves"]
        return all(move["exact"] for move in moves)

    def move(program: Program, question: tuple[str, str]) -> bool:
        level, position = question
        return bool(program.answer("move", "--level", level, "--position", position)["proven"])

    def review(program: Program, record: str) -> bool:
        return all(move["exact"] for move in program.answer("review", record)["moves"])

    rows = [line.split("\t") for line in VALUES.read_text().splitlines()]
    report("solve --all", programs, [row[1] for row in rows if row[0] == "mankala"], solve)

    first = programs[0]
    positions = [position for seed in range(24) for position in met_by_perfect(first, seed)]
    for level in ["perfect", "expert"]:
        report(f"move --level {level}", programs, [(level, it) for it in positions], move)

    games = f"{first.home}/games.mankala"
    first.run("match", "easy", "medium", "--games", "6", "--seed", "1", "--out", games)
    records = [Path(first.home, f"{number}.mankala") for number in range(6)]
    texts = re.split(r"\n\n(?=\[Format )", Path(games).read_text())
    for record, text in zip(records, texts, strict=True):
        record.write_text(text)
    report("review", programs, [str(record) for record in records], review)


def routes(servers: list[Ask]) -> None:
    def scattered(pits: int, stones: int) -> str:
        places = random.choices(range(2 * pits), k=stones)
        counts = [str(places.count(place)) for place in range(2 * pits)]
        return f"{','.join(counts[:pits])}/{','.join(counts[pits:])} 0 0 S"

    def hint(ask: Ask, position: str) -> bool:
        return bool(ask(f"hint?{urlencode({'position': position})}")["exact"])

    boards = [(6, 40), (6, 44), (6, 48), (6, 60), (6, 72), (8, 128), (16, 1024)]
    report("/api/hint", servers, [scattered(*board) for board in boards * 3], hint)
    report("/api/puzzles/next", servers, ["puzzles/next"] * 40, lambda ask, it: bool(ask(it)))


def main(*binaries: str) -> None:
    random.seed(1)
    with ExitStack() as stack:
        homes = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in binaries]
        programs = list(map(Program, binaries, homes))
        for program in programs:
            program.run("tables", "build", "--up-to", "20")
        commands(programs)
        routes([stack.enter_context(program.serving()) for program in programs])


if __name__ == "__main__":
    main(*sys.argv[1:])
