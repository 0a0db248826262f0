"""How long `read_value` takes over one line of an answer."""

from functools import partial
from statistics import median
from timeit import repeat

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


def measure() -> float:
    """The median line's seconds, once the patterns are compiled."""
    return median(min(repeat(partial(read_value, *line), number=1, repeat=50)) for line in LINES)
