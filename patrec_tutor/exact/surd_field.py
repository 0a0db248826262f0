"""Multiply and divide sums of surds in integers.

With k independent square roots a sum has up to 2^k terms. sympy multiplies two such sums slowly, and clears
no more than four terms from a denominator.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from math import gcd, lcm
from typing import NamedTuple

import sympy

from patrec_tutor.exact.surds import LARGEST_RADICAND, square_and_rest, summed

_MOST_ROOTS_CLEARED = 5
"""Clearing a root from a denominator doubles the digits of every term."""


class _Sum(NamedTuple):
    numerators: dict[int, int]
    """p for each n with no square in it, for the sum of p·√n."""
    denominator: int = 1


class _Outside(Exception):
    """The value is no sum of surds, or is not worth writing as one."""


def multiplied_out(value: sympy.Expr) -> sympy.Expr | None:
    """The value as one sum of surds, or None."""
    try:
        return summed(*_sum_of(value))
    except _Outside:
        return None


def independent_roots(radicands: Iterable[int]) -> int:
    """The fewest roots that give the roots of all these square-free numbers as their products."""
    left, count = set(radicands) - {1}, 0
    while left:
        factor = _shared_factor(left)
        pivot = next(n for n in left if n % factor == 0)
        left = {n * pivot // gcd(n, pivot) ** 2 if n % factor == 0 else n for n in left} - {1}
        count += 1
    return count


def _shared_factor(radicands: Iterable[int]) -> int:
    """A number above 1 that divides some of them, and has no factor in common with the others."""
    return reduce(lambda factor, n: common if (common := gcd(factor, n)) > 1 else factor, radicands, 0)


@lru_cache(maxsize=4096)
def _sum_of(value: sympy.Expr) -> _Sum:
    if value.is_Rational:
        return _lowest({1: value.p}, value.q)
    if value.is_Add:
        return _total([_sum_of(term) for term in value.args])
    if value.is_Mul:
        return reduce(_product, map(_sum_of, value.args))
    if value.is_Pow and value.exp.is_Integer:
        base = _sum_of(value.base)
        return _power(base if value.exp.p > 0 else _reciprocal(base), abs(value.exp.p))
    is_surd = value.is_Pow and value.exp is sympy.S.Half and value.base.is_Integer
    if is_surd and 0 < value.base.p < LARGEST_RADICAND:
        whole, rest = square_and_rest(value.base.p)
        return _Sum({rest: whole})
    raise _Outside


def _lowest(numerators: dict[int, int], denominator: int) -> _Sum:
    common = gcd(denominator, *numerators.values()) * (1 if denominator > 0 else -1)
    return _Sum({n: p // common for n, p in numerators.items() if p}, denominator // common)


def _total(sums: list[_Sum]) -> _Sum:
    common = lcm(*(each.denominator for each in sums))
    numerators: defaultdict[int, int] = defaultdict(int)
    for each in sums:
        for n, p in each.numerators.items():
            numerators[n] += p * (common // each.denominator)
    return _lowest(numerators, common)


def _product(a: _Sum, b: _Sum) -> _Sum:
    numerators: defaultdict[int, int] = defaultdict(int)
    for m, p in a.numerators.items():
        for n, q in b.numerators.items():
            shared = gcd(m, n)
            numerators[m * n // (shared * shared)] += p * q * shared
    return _lowest(numerators, a.denominator * b.denominator)


def _power(base: _Sum, exponent: int) -> _Sum:
    if exponent < 2:
        return base if exponent else _Sum({1: 1})
    half = _power(_product(base, base), exponent // 2)
    return _product(half, base) if exponent % 2 else half


def _reciprocal(a: _Sum) -> _Sum:
    """Multiply above and below by a conjugate, which clears one root, until none is left."""
    if not a.numerators or independent_roots(a.numerators) > _MOST_ROOTS_CLEARED:
        raise _Outside
    if a.numerators.keys() == {1}:
        return _lowest({1: a.denominator}, a.numerators[1])
    factor = _shared_factor(a.numerators.keys() - {1})
    conjugate = _Sum({n: p if n % factor else -p for n, p in a.numerators.items()})
    return _product(conjugate, _reciprocal(_product(a, conjugate)))
