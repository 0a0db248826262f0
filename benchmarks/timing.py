"""Time whole processes. A figure is the least of several runs, since other work can only add to it."""

import os
import subprocess
import sys
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Timer
from typing import NamedTuple

Command = Sequence[str | Path]

PR = [sys.executable, "-m", "patrec_tutor"]
IMPORT_SYMPY = [sys.executable, "-c", "import sympy"]
_LONGEST_SECONDS = 60


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """0 where the system does not report it."""


def cost(command: Command, statuses: Collection[int] = (0,)) -> Cost:
    """A run that ends with another status has not done the work, and stops the benchmark."""
    start, megabytes = time.perf_counter(), 0.0
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        deadline = Timer(_LONGEST_SECONDS, process.kill)
        deadline.start()
        if hasattr(os, "wait4"):
            _, ending, usage = os.wait4(process.pid, 0)
            status = os.waitstatus_to_exitcode(ending)
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        else:
            status = process.wait()
        seconds = time.perf_counter() - start
        deadline.cancel()
    if status not in statuses:
        raise subprocess.CalledProcessError(status, command)
    return Cost(seconds, megabytes)


def side_by_side(*commands: Command, runs: int, statuses: Collection[int] = (0,)) -> list[Cost]:
    """The commands take turns, so that a busy spell slows them all."""
    rounds = [[cost(command, {0, *statuses}) for command in commands] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


@dataclass
class Tally:
    goals: int = 0
    met: int = 0

    def judged(self, figure: float, goal: float | None, style: str = "{:.2f}×") -> str:
        if goal is None:
            return style.format(figure)
        self.goals += 1
        self.met += figure <= goal
        return style.format(figure) if figure <= goal else f"**{style.format(figure)}**"


def table(caption: str, *columns: str) -> None:
    print(f"\n{caption}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def against_sympy(
    tally: Tally, name: str, command: Command, goal: float | None, runs: int = 5, status: int = 0
) -> None:
    theirs, ours = side_by_side(IMPORT_SYMPY, command, runs=runs, statuses=[status])
    ratio = tally.judged(ours.seconds / theirs.seconds, goal)
    row(name, f"{ours.seconds:.2f}", ratio, f"{goal}×" if goal else "", f"{ours.megabytes:.0f}")
