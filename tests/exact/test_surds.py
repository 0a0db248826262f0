"""Long sums of surds, against sympy's general arithmetic."""

from random import Random

import pytest
import sympy

from patrec_tutor.exact.numbers import compare, mean_root, root, sign, to_digits, weighted_mean


@pytest.mark.parametrize("size", [1, 5, 120])
@pytest.mark.parametrize("denominator", [1, 100, 12, 10**12])
def test_a_mean_of_roots_agrees_with_sympy(size, denominator):
    rng = Random(size)
    counts = {n: rng.randint(1, 3) for n in rng.sample(range(400), size)}
    terms = (count * sympy.sqrt(sympy.Rational(n, denominator)) for n, count in counts.items())
    theirs, ours = sympy.Add(*terms) / sum(counts.values()), mean_root(counts, denominator)
    assert set(sympy.Add.make_args(ours)) == set(sympy.Add.make_args(theirs))
    assert abs(to_digits(ours, 40) / theirs.evalf(60) - 1) < 1e-39


def test_long_sums_are_ordered_exactly_however_close():
    a = mean_root(dict.fromkeys(range(200), 1), 1)
    halves = [mean_root(dict.fromkeys(range(start, 200, 2), 1), 1) for start in (0, 1)]
    assert compare(a, weighted_mean(halves, [1, 1])) == 0
    assert compare(a, weighted_mean(halves, [10**40 + 1, 10**40])) == 1


def test_a_surd_beside_its_own_digits_keeps_its_sign():
    below = sympy.Rational(sympy.integer_nthroot(2 * 10**80, 2)[0], 10**40)
    assert sign(root(sympy.Integer(2)) - below) == 1
    assert compare(root(sympy.Integer(2)), below + sympy.Rational(1, 10**40)) == -1
