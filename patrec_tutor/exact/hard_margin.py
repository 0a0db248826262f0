"""Solve the dual of the hard-margin support vector machine exactly, by an active-set method.

The active samples lie exactly on the margin. The sample that is furthest inside it has its multiplier raised,
with the others following so that they stay on it, until it is on the margin too. An active multiplier that
falls to 0 on the way drops out. Each round raises the dual, so no active set comes twice.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from patrec_tutor.exact.arrays import Vec, total
from patrec_tutor.exact.elimination import eliminate
from patrec_tutor.exact.numbers import ONE, ZERO, Number, compare, least, sign, tidy


class Dual(NamedTuple):
    alphas: dict[int, Number]
    """The positive multipliers, by sample from 0."""
    separable: bool
    """If not, the dual rises for ever along `alphas`: so weighted, the classes have the same mean."""


def solve_dual(column: Callable[[int], Vec], signs: Sequence[int]) -> Dual:
    """`column(j)` holds y_i·y_j·K(x_i, x_j) for every i. Both signs must occur."""
    y = Vec(signs)
    alphas, b = {0: ZERO}, y[0]
    while True:
        margins = total([b * y, *(alpha * column(i) for i, alpha in alphas.items())])
        entering = _lowest(margins)
        shortfall, own = tidy(1 - margins[entering]), ZERO
        if sign(shortfall) <= 0:
            return Dual({i: alphas[i] for i in sorted(alphas) if sign(alphas[i])}, True)

        while sign(shortfall):
            active = list(alphas)
            pull = Vec([*(column(entering)[i] for i in active), y[entering]])
            rows = [[*(column(j)[i] for j in active), y[i]] for i in active] + [[*(y[i] for i in active), 0]]
            follow = _solved(rows, -pull)
            gain = tidy(column(entering)[entering] + pull @ follow)
            rates = dict(zip(active, follow, strict=False))
            falling = [i for i in active if sign(rates[i]) < 0]
            lengths = [tidy(shortfall / gain)] if sign(gain) else []
            lengths += [tidy(-alphas[i] / rates[i]) for i in falling]
            if not lengths:
                ray = {i: rate for i, rate in rates.items() if sign(rate)} | {entering: ONE}
                return Dual(dict(sorted(ray.items())), False)

            length = lengths[least(lengths)[0] - 1]
            alphas = {i: tidy(alphas[i] + length * rates[i]) for i in active}
            b, own = tidy(b + length * follow[-1]), tidy(own + length)
            shortfall = tidy(shortfall - length * gain)
            if sign(shortfall):
                del alphas[next(i for i in falling if compare(alphas[i], 0) == 0)]
        alphas[entering] = own


def _lowest(values: Vec) -> int:
    if values.scaled:
        return min(range(len(values)), key=values.scaled[0].__getitem__)
    return least(values)[0] - 1


def _solved(rows: Sequence[Sequence[Number | int]], right: Vec) -> Vec:
    """The solution of a regular system."""
    table = [Vec([*row, value]) for row, value in zip(rows, right, strict=True)]
    return Vec(row[-1] for row in eliminate(table).rows)
