"""A class of trivial bots plays two games a pair, while its processes and memory are watched.

    python benches/class_of_bots.py target/release/mankala [BOTS [JOBS]]

It needs Linux and a C compiler, so that the time is the tournament's and not an interpreter's.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

FIRST_PIT = r"""
#include <stdio.h>
#include <string.h>
int main(void) {
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        char *count = strchr(line, 'N') ? strchr(line, '/') + 1 : line;
        int pit = 1;
        for (; *count == '0'; count += 2) pit++;
        printf("%d\n", pit);
        fflush(stdout);
    }
}
"""


def family(pid: str) -> list[str]:
    """The process and all that descend from it."""
    children = []
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            children += (thread / "children").read_text().split()
    return [pid, *(each for child in children for each in family(child))]


def kilobytes(pid: str) -> int:
    """Its share of the memory in use, in which a page that several have counts once in all."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
    return 0


def main(binary: str, bots: str = "100", jobs: str = "2") -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["cc", "-xc", "-", "-o", f"{folder}/bot"], input=FIRST_PIT.encode(), check=True
        )
        rows = [f"bot {number},./bot" for number in range(int(bots))]
        Path(folder, "class.csv").write_text("\n".join(["name,command", *rows]))
        options = (
            f"--roster class.csv --games 2 --jobs {jobs} --report out --review-time 0 --seed 1"
        )
        command = [str(Path(binary).resolve()), "tournament", *options.split()]
        began, processes, memory = time.monotonic(), 0, 0
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as tournament:
            while tournament.poll() is None:
                running = family(str(tournament.pid))
                processes = max(processes, len(running))
                memory = max(memory, sum(map(kilobytes, running)))
                time.sleep(0.05)
        records = Path(folder, "out/games.mankala").read_text()
    print(
        f"{records.count('[Result ')} games and {records.count('forfeit')} forfeits "
        f"in {time.monotonic() - began:.0f} s; at most {processes} processes and {memory / 1000:.0f} MB"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
