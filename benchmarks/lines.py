"""How long `read_value` and Math-Verify take over one line of an answer."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

from math_verify import parser

from patrec_tutor import read_value

LINES = [
    ("w(4) = w(3) + y2 = (1, -3, 2)^T", "vector"),
    ("z₂ = （7/3，4）ᵀ", "vector"),
    ("the new centre is [2.5 6]", "vector"),
    (r"u_1 = \frac{1}{\sqrt{10}}(3, 1)^T", "vector"),
    ("d = 2×3 - 1×4 + 1 = 3", "scalar"),
    ("P(ω1|x) ≈ 0.273", "scalar"),
    ("距离为 √13", "scalar"),
    ("5/12", "scalar"),
    ("Sw = [[4, 1], [1, 2]]", "matrix"),
    (r"C = \begin{pmatrix} 3 & -1 \\ -1 & 2 \end{pmatrix}", "matrix"),
    ("d(x) = 3x1 - 2x2 + 4", "expression"),
    ("boundary: x1 + 2x2 - 5 = 0", "equation"),
    ("S1 = {x1, x4, x5}", "set"),
    ("{1, 2, 6}, {3, 4, 5}", "partition"),
    ("所以 x 属于第二类", "class"),
]
_ROUNDS = 30


def parsed_by_both() -> list[tuple[str, str]]:
    """On the other lines Math-Verify gives up, which is quick."""
    return [line for line in LINES if parser.parse(f"${line[0]}$", fallback_mode="no_fallback")]


def measure(lines: list[tuple[str, str]]) -> tuple[float, float]:
    """The median line's seconds for `read_value` and for Math-Verify, which take turns over the lines."""
    ours, theirs = [], []
    for _ in range(_ROUNDS):
        ours.append([_seconds(read_value, text, kind) for text, kind in lines])
        # Math-Verify remembers its latest lines, and looks for mathematics between dollar signs.
        for remembered in (parser.extract_latex, parser.parse_latex_cached, parser.parse_expr_cached):
            remembered.cache_clear()
        theirs.append([_seconds(parser.parse, f"${text}$") for text, _ in lines])
    return _median_of_least(ours), _median_of_least(theirs)


def _seconds(read: Callable[..., object], *arguments: str) -> float:
    start = perf_counter()
    read(*arguments)
    return perf_counter() - start


def _median_of_least(rounds: list[list[float]]) -> float:
    return median(map(min, zip(*rounds, strict=True)))
