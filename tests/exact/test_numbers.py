from random import Random

import pytest
from sympy import Integer, Rational, exp, log, pi, sqrt

from patrec_tutor.exact import Vec, approximate, compare, equal, greatest, is_approximate, least, sign, tidy
from patrec_tutor.render.data import plain
from patrec_tutor.render.numerals import Numerals, rounded


def test_tenths_that_floats_misjudge_sum_to_zero():
    assert 0.1 + 0.2 - 0.3 > 0
    assert sign(Vec.over([1, 2, -3], 10) @ Vec([1, 1, 1])) == 0


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ((1 + sqrt(2)) ** 2, 3 + 2 * sqrt(2)),
        (1 / (sqrt(2) - 1), sqrt(2) + 1),
        (sqrt(5 + 2 * sqrt(6)), sqrt(2) + sqrt(3)),
        (log(6), log(2) + log(3)),
        ((exp(-1) + 1) * (exp(-1) - 1), exp(-2) - 1),
    ],
)
def test_equal_values_that_look_different(a, b):
    assert a != b
    assert equal(a, b)
    assert compare(a + Rational(1, 10**200), b) == 1
    assert least([a + 1, a, b]) == [2, 3]


@pytest.mark.parametrize(
    "value",
    [
        exp(-100000),
        exp(-5000) - exp(-5001),
        1 + exp(-3000) - exp(-3001) - 1,
        sqrt(10**80 + 1) - 10**40,
        Integer(262537412640768744) - exp(pi * sqrt(163)),
        Rational(1, 10**5000),
    ],
)
def test_tiny_values_keep_their_sign(value):
    assert (sign(value), sign(-value)) == (1, -1)


def test_signs_of_surds_agree_with_squaring():
    rng = Random(0)
    for _ in range(100):
        a, b, n = rng.randint(0, 30), rng.randint(0, 12), rng.randint(1, 12)
        assert sign(a - b * sqrt(n)) == sign(a * a - b * b * n)


def test_extremes_list_every_tie():
    values = [Integer(2), sqrt(4), Rational(-1, 3), sqrt(2)]
    assert (greatest(values), least(values), least([])) == ([1, 2], [3], [])


def test_tidy_clears_surds_from_denominators():
    assert tidy(2 / (sqrt(3) + 1)) == sqrt(3) - 1


def test_approximate_values_are_known_as_such_and_their_noise_is_zero():
    third = approximate(Rational(1, 3))
    assert is_approximate(third + sqrt(2)) and not is_approximate(sqrt(2))
    assert equal(approximate(sqrt(2)) ** 2, 2) and compare(third, Rational(333, 1000)) == 1


@pytest.mark.parametrize(
    ("value", "text"), [(Rational(1, 8), "0.13"), (Rational(9, 8), "1.13"), (Rational(-1, 1000), "−0.001")]
)
def test_rounding_goes_half_up_and_hides_no_sign(value, text):
    assert rounded(value, 2) == text


def test_a_fraction_too_long_to_print_is_rounded_and_never_a_nearby_fraction():
    value, numerals = Rational(10**5000 + 1, 3 * 10**5000), Numerals()
    assert numerals.number(value) == ("0.3333",) and numerals.inexact
    assert plain(value).startswith("0.33333")


def test_fractions_in_pi_take_one_form():
    assert tidy(1 / (1 + 1 / (pi + 1))) == tidy((pi + 1) / (pi + 2))
    assert tidy(pi / (pi + 1) + 1 / (pi + 1)) == 1
