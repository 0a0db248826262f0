"""Exact numbers, vectors and matrices, and every comparison between them."""

from patrec_tutor.exact.arrays import Mat, Vec, mean, times, total
from patrec_tutor.exact.numbers import (
    HALF,
    ONE,
    ZERO,
    Number,
    approximate,
    compare,
    equal,
    greatest,
    is_approximate,
    least,
    number,
    root,
    sign,
    tidy,
    variables,
)

__all__ = [
    "HALF",
    "ONE",
    "ZERO",
    "Mat",
    "Number",
    "Vec",
    "approximate",
    "compare",
    "equal",
    "greatest",
    "is_approximate",
    "least",
    "mean",
    "number",
    "root",
    "sign",
    "tidy",
    "times",
    "total",
    "variables",
]
