"""Signs, equality and order of sympy numbers. Every branch of every method goes through `sign`."""

from collections.abc import Iterable
from functools import lru_cache
from math import isqrt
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
_QUICK_ROOT = 10**11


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
    """A small fraction's root is built directly, in sympy's own form, since tables hold thousands of them."""
    if not (value.is_Rational and 0 < value.p < _QUICK_ROOT and value.q < _QUICK_ROOT):
        return sympy.sqrt(value)
    (a, b), (c, d) = _square_and_rest(value.p), _square_and_rest(value.q)
    factor = sympy.Rational(a, c * d)
    if b * d == 1:
        return factor
    surd = sympy.Pow(sympy.Integer(b * d), HALF, evaluate=False)
    return surd if factor == 1 else sympy.Mul(factor, surd, evaluate=False)


@lru_cache(maxsize=4096)
def _square_and_rest(n: int) -> tuple[int, int]:
    """a and b with n = a²·b, and no square in b."""
    a, b, divisor = 1, 1, 2
    while divisor**3 <= n:
        while n % divisor == 0:
            n //= divisor
            a, b = (a * divisor, b // divisor) if b % divisor == 0 else (a, b * divisor)
        divisor += 1 + (divisor > 2)
    return (a * isqrt(n), b) if isqrt(n) ** 2 == n else (a, b * n)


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
