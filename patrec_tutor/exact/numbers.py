"""Signs, equality and order of sympy numbers. Every branch of every method goes through `sign`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import sympy
from sympy.core.evalf import PrecisionExhausted

Number: TypeAlias = sympy.Expr
"""A real number, or an expression in x1, x2, ... It holds a `sympy.Float` only where it is approximate."""

ZERO: Number = sympy.S.Zero
ONE: Number = sympy.S.One
HALF: Number = sympy.S.Half

WORKING_DIGITS = 50
_NOISE = sympy.Float(10) ** (10 - WORKING_DIGITS)
_CANCELLING_DIGITS = 1000


def number(value: Number | int) -> Number:
    return sympy.Integer(value) if isinstance(value, int) else value


def variables(count: int) -> tuple[Number, ...]:
    """The coordinates x1, x2, ..."""
    return tuple(sympy.Symbol(f"x{i}") for i in range(1, count + 1))


def approximate(value: Number) -> Number:
    """The value to 50 digits, for quantities whose exact form is useless. It prints with ≈."""
    return value.evalf(WORKING_DIGITS)


def is_approximate(value: Number) -> bool:
    return not value.is_Rational and bool(value.has(sympy.Float))


def tidy(value: Number) -> Number:
    """Multiply out, and clear surds from denominators, so that equal values look alike."""
    if value.is_Atom:
        return value
    if any(p.exp.is_negative and p.base.is_Add and p.base.is_algebraic for p in value.atoms(sympy.Pow)):
        value = sympy.radsimp(value)
    return sympy.expand(value, power_exp=False, log=False)


def root(value: Number) -> Number:
    return sympy.sqrt(value)


def sign(value: Number | int) -> int:
    """-1, 0 or 1, exactly."""
    if isinstance(value, int):
        return (value > 0) - (value < 0)
    if value.is_Rational:
        return sign(value.p)
    return _irrational_sign(value)


@lru_cache(maxsize=4096)
def _irrational_sign(value: Number) -> int:
    if is_approximate(value):
        digits = approximate(value)
        return 0 if abs(digits) < _NOISE else 1 if digits > 0 else -1
    try:
        # With `strict`, evalf raises the precision until the leading digits are certain.
        digits = tidy(value).evalf(5, maxn=_CANCELLING_DIGITS, strict=True)
    except PrecisionExhausted:
        return 0
    return 1 if digits > 0 else -1 if digits < 0 else 0


def compare(a: Number | int, b: Number | int) -> int:
    """The sign of a − b."""
    a, b = number(a), number(b)
    if a.is_Rational and b.is_Rational:
        return sign(a.p * b.q - b.p * a.q)
    return sign(a - b)


def equal(a: Number | int, b: Number | int) -> bool:
    return compare(a, b) == 0


def least(values: Iterable[Number]) -> list[int]:
    """The positions, from 1, of the smallest value: several at a tie."""
    return _extremes(values, -1)


def greatest(values: Iterable[Number]) -> list[int]:
    """The positions, from 1, of the largest value: several at a tie."""
    return _extremes(values, 1)


def _extremes(values: Iterable[Number], direction: int) -> list[int]:
    best: Number = ZERO
    places: list[int] = []
    for place, value in enumerate(values, 1):
        order = compare(value, best) if places else direction
        if order == direction:
            best, places = value, [place]
        elif order == 0:
            places.append(place)
    return places
