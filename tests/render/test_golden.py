"""Whole solutions, compared with stored copies. After a deliberate change, run with PATREC_GOLDEN=write."""

import io
import os
from pathlib import Path

import pytest

from patrec_tutor import solve
from patrec_tutor.render.document import View
from patrec_tutor.render.solution import solution
from patrec_tutor.render.terminal import make_console, show

STORED = Path(__file__).parent / "golden"
PROBLEMS = {
    "perceptron": "perceptron-square",
    "hierarchical": {"algorithm": "hierarchical", "samples": [[0, 0], [1, 1], [4, 0], [4, 3]], "clusters": 2},
    "fisher": {
        "algorithm": "fisher",
        "classes": {"w1": [[0, 0], [2, 0]], "w2": [[3, 1], [3, 3]]},
        "points": [[1, 1]],
    },
    "kl": {"algorithm": "kl", "samples": [[2, 1], [1, 2], [-3, -3]]},
}


@pytest.mark.parametrize(
    ("name", "language", "encoding"),
    [
        ("perceptron", "en", "utf-8"),
        ("hierarchical", "zh", "utf-8"),
        ("fisher", "zh", "utf-8"),
        ("fisher", "zh", "gbk"),
        ("kl", "en", "cp1252"),
    ],
)
def test_the_solution_is_as_stored(name, language, encoding):
    solved = solve(PROBLEMS[name])
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    show(solution(solved.posed, solved.run, View(language)), make_console(stream, 80))
    stream.seek(0)
    printed, path = stream.read(), STORED / f"{name}.{language}.{encoding}.txt"
    if os.environ.get("PATREC_GOLDEN") == "write":
        path.write_text(printed, "utf-8")
    assert printed == path.read_text("utf-8")
