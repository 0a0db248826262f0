from itertools import product
from random import Random

import numpy as np
import pytest
from scipy.optimize import linprog
from sympy import Rational, sqrt

from patrec_tutor.exact import Vec, sign, total
from patrec_tutor.exact.separability import separate


def is_separable(rows):
    """The verdict, once its certificate has been checked."""
    w, weights = separate(rows)
    if w is None:
        assert weights and all(sign(weight) > 0 for weight in weights.values())
        assert total(weight * rows[i - 1] for i, weight in weights.items()) == 0 * rows[0]
    else:
        assert not weights and all(sign(w @ row) > 0 for row in rows)
    return w is not None


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_agrees_with_scipy_on_small_degenerate_sets(size):
    rng, verdicts = Random(size), set()
    for _ in range(60):
        rows = [[rng.randint(-2, 2) for _ in range(size)] for _ in range(rng.randint(1, 9))]
        oracle = linprog(np.zeros(size), -np.array(rows), -np.ones(len(rows)), bounds=(None, None))
        verdict = is_separable(list(map(Vec, rows)))
        assert verdict == (oracle.status == 0)
        verdicts.add(verdict)
    assert verdicts == {True, False}


@pytest.mark.parametrize(("inputs", "threshold_functions"), [(2, 14), (3, 104)])
def test_counts_the_threshold_functions(inputs, threshold_functions):
    corners = [Vec([*corner, 1]) for corner in product((0, 1), repeat=inputs)]
    tables = product((1, -1), repeat=len(corners))
    verdicts = (is_separable([t * y for t, y in zip(table, corners, strict=True)]) for table in tables)
    assert sum(verdicts) == threshold_functions


@pytest.mark.parametrize("gap", [-1, 0, 1])
def test_a_gap_too_small_for_floats_decides(gap):
    rows = [Vec([0, 1]), Vec([1, 1]), -Vec([1 + Rational(gap, 10**40), 1])]
    assert is_separable(rows) == (gap > 0)


def test_surds():
    assert is_separable([Vec([sqrt(2), 1]), Vec([0, 1]), -Vec([Rational(1415, 1000), 1])])
    assert not is_separable([Vec([sqrt(2), 1]), Vec([0, 1]), -Vec([Rational(1414, 1000), 1])])
    assert not is_separable([Vec([sqrt(3), 1]), Vec([1, 1]), -Vec([sqrt(2), 1])])


def test_the_weights_of_exclusive_or_are_whole():
    rows = [Vec(row) for row in ([0, 0, 1], [1, 1, 1], [0, -1, -1], [-1, 0, -1])]
    assert separate(rows).weights == {1: 1, 2: 1, 3: 1, 4: 1}
