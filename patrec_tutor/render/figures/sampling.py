"""Exact expressions and decisions, sampled in floats. They only place ink, and decide nothing."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
import sympy
from numpy.typing import NDArray

from patrec_tutor.exact import Number, Vec, variables

Floats = NDArray[np.float64]
Span = tuple[float, float]

UNDECIDED = 0
_FOLDS: dict[type, Any] = {
    sympy.Add: np.add, sympy.Mul: np.multiply, sympy.And: np.logical_and, sympy.Or: np.logical_or,
    sympy.Min: np.minimum, sympy.Max: np.maximum,
}  # fmt: skip
_FUNCTIONS: dict[type, Any] = {
    sympy.Pow: np.power, sympy.exp: np.exp, sympy.log: np.log, sympy.Abs: np.abs, sympy.sin: np.sin,
    sympy.cos: np.cos, sympy.tan: np.tan, sympy.tanh: np.tanh, sympy.sign: np.sign, sympy.Not: np.logical_not,
    sympy.Lt: np.less, sympy.Le: np.less_equal, sympy.Gt: np.greater, sympy.Ge: np.greater_equal,
    sympy.Eq: np.equal, sympy.Ne: np.not_equal,
}  # fmt: skip
_FINEST, _COARSEST = 128, 8


def floats(vector: Vec) -> list[float]:
    return [float(entry) for entry in vector]


def sampled(expression: Number, *coordinates: Floats) -> Floats:
    """Its value at each place, where the coordinates are x1, x2, ..."""
    values = dict(zip(variables(len(coordinates)), coordinates, strict=True))
    with np.errstate(all="ignore"):
        return np.asarray(_value(sympy.S(expression), values) + np.zeros_like(coordinates[0]))


def _value(expression: Any, values: dict[Number, Floats]) -> Any:
    if not expression.free_symbols:
        return np.float64(expression) if isinstance(expression, sympy.Expr) else bool(expression)
    if expression.is_Symbol:
        return values[expression]
    if isinstance(expression, sympy.Piecewise):
        chosen = np.float64("nan")
        for piece, condition in reversed(expression.args):
            chosen = np.where(_value(condition, values), _value(piece, values), chosen)  # type: ignore[assignment]
        return chosen
    parts = [_value(part, values) for part in expression.args]
    kind = type(expression)
    return reduce(_FOLDS[kind], parts) if kind in _FOLDS else _FUNCTIONS[kind](*parts)


def classes(decide: Callable[[Vec], int | None], across: Span, up: Span | None) -> NDArray[np.int64]:
    """The class at each point of a grid, a row a height. Only squares on a border are split."""
    xs = _rationals(across, 10007)
    if up is None:
        return np.array([[decide(Vec([x])) or UNDECIDED for x in xs]] * len(xs))
    ys = _rationals(up, 10009)
    grid = np.full((len(ys), len(xs)), -1)
    asked: dict[tuple[int, int], int] = {}

    def at(i: int, j: int) -> int:
        if (i, j) not in asked:
            asked[i, j] = decide(Vec([xs[j], ys[i]])) or UNDECIDED
        return asked[i, j]

    def fill(i: int, j: int, size: int) -> None:
        corners = {at(i + down, j + right) for down in (0, size) for right in (0, size)}
        if len(corners) == 1:
            grid[i : i + size + 1, j : j + size + 1] = corners.pop()
        elif size > 1:
            for down, right in np.ndindex(2, 2):
                fill(i + down * size // 2, j + right * size // 2, size // 2)

    for i, j in np.ndindex(_FINEST // _COARSEST, _FINEST // _COARSEST):
        fill(i * _COARSEST, j * _COARSEST, _COARSEST)
    grid[tuple(zip(*asked, strict=True))] = list(asked.values())
    return grid


def _rationals(span: Span, prime: int) -> list[Number]:
    """Evenly spaced, and slightly off the round numbers on which ties fall."""
    low, high = span
    scale = prime * 10 ** max(0, -int(np.floor(np.log10(high - low))))
    return [sympy.Rational(2 * round(x * scale) + 1, 2 * scale) for x in np.linspace(low, high, _FINEST + 1)]
