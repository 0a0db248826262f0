"""Time the program as whole processes, against its goals. Run by `make bench`.

Name `commands`, `bank`, `pdf` or `iris` to run one part. Each time is the least of several runs, which
alternate with the yardstick's, so that a busy machine slows both.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from threading import Timer
from typing import NamedTuple

import patrec_tutor
from patrec_tutor.algorithms import registry
from patrec_tutor.reading import bank

PR = [sys.executable, "-m", "patrec_tutor"]
LONGEST_SECONDS = 60
IMPORT_SYMPY = [sys.executable, "-c", "import sympy"]
IRIS_ROWS = (
    "from sklearn.datasets import load_iris as l; d = l(); [print(*x, y) for x, y in zip(d.data, d.target)]"
)
SKLEARN = """
import sys, numpy
from sklearn.{} import {}
table = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
print({}({}).fit(table[:, :-1], table[:, -1]))
"""


class Job(NamedTuple):
    """A method's settings, and the scikit-learn estimator for the same work."""

    method: str
    settings: tuple[str, ...]
    module: str
    estimator: str
    arguments: str = ""
    classes: int = 3


POINT = "points=[5.9, 3, 5.1, 1.8]"
JOBS = [
    Job("perceptron", (), "linear_model", "Perceptron", classes=2),
    Job("mse", (), "linear_model", "LinearRegression", classes=2),
    Job("fisher", (), "discriminant_analysis", "LinearDiscriminantAnalysis", classes=2),
    Job("svm", (), "svm", "SVC", "kernel='linear', C=1e9", classes=2),
    Job("kmeans", ("k=3",), "cluster", "KMeans", "3, init=table[:3, :-1]"),
    Job("hierarchical", ("clusters=3",), "cluster", "AgglomerativeClustering", "3, linkage='single'"),
    Job("gaussian-bayes", (POINT,), "discriminant_analysis", "QuadraticDiscriminantAnalysis"),
    Job("naive-bayes", ("model=gaussian", POINT), "naive_bayes", "GaussianNB"),
    Job("knn", ("k=5", POINT), "neighbors", "KNeighborsClassifier"),
    Job("kl", ("dimensions=2",), "decomposition", "PCA", "2"),
]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    status: int


def cost(command: list[str]) -> Cost:
    """Memory is measured where the system reports it."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        if not hasattr(os, "wait4"):
            status = process.wait()
            return Cost(time.perf_counter() - start, 0, status)
        deadline = Timer(LONGEST_SECONDS, process.kill)
        deadline.start()
        _, ending, usage = os.wait4(process.pid, 0)
        deadline.cancel()
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, megabytes, os.waitstatus_to_exitcode(ending))


def compare(
    name: str, command: list[str], yardstick: list[str], goal: float | None, memory: int, runs: int
) -> bool:
    pairs = [(cost(yardstick), cost(command)) for _ in range(runs)]
    theirs, ours = (min(costs) for costs in zip(*pairs, strict=True))
    ratio = ours.seconds / theirs.seconds
    met = not ours.status and not theirs.status and ratio <= (goal or ratio) and ours.megabytes <= memory
    verdict = (
        "ok"
        if met
        else f"FAILED with {ours.status or theirs.status}"
        if ours.status or theirs.status
        else "MISSED"
    )
    print(
        f"{name:<44}{ours.seconds:7.3f} s{ratio:7.2f}x {goal or '-':>5}{ours.megabytes:6.0f} MB  {verdict}",
        flush=True,
    )
    return met


def commands() -> list[bool]:
    print("Commands, against importing sympy")
    goals = {"--help": 0.6, "list": 0.6, "show perceptron-square": 1.4, "explain perceptron": 1.4}
    met = [
        compare(f"pr {call}", [*PR, *call.split()], IMPORT_SYMPY, goal, 150, 7)
        for call, goal in goals.items()
    ]
    script = [sys.executable, "-c", "import patrec_tutor; patrec_tutor.solve('perceptron-square').text()"]
    return [*met, compare("patrec_tutor.solve('perceptron-square')", script, IMPORT_SYMPY, None, 150, 7)]


def bank_problems() -> list[bool]:
    print("Each method's slowest bank problem, against importing sympy")
    slowest = [max(bank.ids(m), key=lambda name: cost([*PR, "solve", name])) for m in registry.topics()]
    return [compare(name, [*PR, "solve", name], IMPORT_SYMPY, 1.4, 150, 3) for name in slowest]


def pdfs() -> list[bool]:
    print("A PDF with its figure, for each method, against importing sympy")
    with tempfile.TemporaryDirectory() as folder:
        output = ["-o", str(Path(folder) / "solution.pdf"), "--lang", "zh"]
        names = [bank.ids(method)[0] for method in registry.topics()]
        return [compare(name, [*PR, "solve", name, *output], IMPORT_SYMPY, 5, 300, 2) for name in names]


def iris_table(rows: list[list[str]], copies: int, classes: int) -> str:
    """Fisher's Iris data. Further copies are jittered by up to 0.05, so that they are not ties."""
    rng, lines = Random(0), ["x1,x2,x3,x4,class"]
    for copy in range(copies):
        for *sample, label in (row for row in rows if int(row[-1]) < classes):
            moved = [f"{float(x) + rng.randint(-5, 5) / 100:.2f}" for x in sample] if copy else sample
            lines.append(",".join([*moved, label]))
    return "\n".join(lines)


def iris() -> list[bool]:
    print("Iris and ten times Iris, against scikit-learn")
    # Loaded apart, since a child's peak memory starts from its parent's.
    rows = [
        line.split()
        for line in subprocess.check_output([sys.executable, "-c", IRIS_ROWS], text=True).splitlines()
    ]
    met = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "iris.csv"
        for job in JOBS:
            ours = [*PR, "solve", job.method, str(path), *(f"--set={setting}" for setting in job.settings)]
            script = SKLEARN.format(job.module, job.estimator, job.estimator, job.arguments)
            theirs = [sys.executable, "-c", script, str(path)]
            for copies, goal, runs in ((1, 1.0, 2), (10, None, 1)):
                path.write_text(iris_table(rows, copies, job.classes))
                met.append(
                    compare(
                        f"{job.method}, {50 * job.classes * copies} samples", ours, theirs, goal, 1024, runs
                    )
                )
    return met


def main() -> None:
    compileall.compile_dir(Path(patrec_tutor.__file__).parent, quiet=1)  # As an installer does.
    parts = {"commands": commands, "bank": bank_problems, "pdf": pdfs, "iris": iris}
    print(f"{'':<44}{'time':>9}{'ratio':>8} {'goal':>5}{'memory':>9}")
    met = [result for name in sys.argv[1:] or parts for result in parts[name]()]
    print(f"{sum(met)} of {len(met)} goals met")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
