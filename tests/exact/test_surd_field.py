"""Products, quotients and matrices of sums of surds, against floating point."""

from random import Random

import numpy as np
import pytest
from sympy import Add, Rational, pi, sqrt

import patrec_tutor
from patrec_tutor.exact import Mat, tidy
from patrec_tutor.exact.surd_field import independent_roots, multiplied_out
from patrec_tutor.exact.surds import terms_of


def random_sum(rng):
    return Add(*(Rational(rng.randint(1, 9), rng.choice([-2, 1, 3])) * sqrt(n) for n in rng.sample(ROOTS, 5)))


def classes(*first_entries):
    rows = [[entry, i * i % 5] for i, entry in enumerate([*first_entries, 1, -2, 4])]
    return {"classes": {"w1": rows[::2], "w2": rows[1::2]}}


ROOTS = [1, 2, 3, 5, 6, 7, 10, 21, 35, 210]


@pytest.mark.parametrize("seed", range(20))
def test_a_quotient_becomes_one_sum_of_the_same_value(seed):
    rng = Random(seed)
    a, b, c = (random_sum(rng) for _ in range(3))
    value = a**3 / (b * c) - 1 / a**2
    assert terms_of(tidy(value))
    assert abs(tidy(value).evalf(40) / value.evalf(40) - 1) < 1e-35


def test_other_numbers_are_left_to_sympy():
    hidden_zero = (1 + sqrt(2)) ** 2 - 3 - 2 * sqrt(2)
    for value in (pi + 1, sqrt(1 + sqrt(2)), 1 / hidden_zero, 1 / Add(*map(sqrt, [2, 3, 5, 7, 11, 13]))):
        assert multiplied_out(value) is None
    assert multiplied_out(hidden_zero) == 0


@pytest.mark.parametrize(("radicands", "count"), [([1], 0), ([2, 3, 6], 2), ([6, 10, 15], 2), (ROOTS, 4)])
def test_roots_that_are_products_of_others_are_not_counted(radicands, count):
    assert independent_roots(radicands) == count


@pytest.mark.parametrize("seed", range(4))
def test_a_matrix_of_surds_agrees_with_numpy(seed):
    rng = Random(seed)
    A = Mat([0 if i == j == 0 else random_sum(rng) for j in range(3)] for i in range(3))
    floats = np.array([[float(entry) for entry in row] for row in A])
    assert float(A.det()) == pytest.approx(np.linalg.det(floats))
    assert A @ A.inverse() == Mat.identity(3)

    singular = Mat([A[0], A[1], A[0] * sqrt(2) - A[1]])
    (v,) = singular.null_space()
    assert (singular.det(), singular.rank()) == (0, 2)
    assert any(v.signs()) and not any((singular @ v).signs())


def test_least_squares_with_five_roots_agrees_with_numpy():
    solved = patrec_tutor.solve(classes(*(f"sqrt({n})" for n in (2, 3, 5, 7, 11, 6))), "mse")
    problem = solved.posed.problem
    X = np.array([[*map(float, x), 1] for x in problem.samples])
    assert [*map(float, solved.result["w"])] == pytest.approx(
        np.linalg.lstsq(X, problem.signs, rcond=None)[0]
    )


@pytest.mark.parametrize(
    ("method", "entries"),
    [
        ("fisher", [f"sqrt({n})" for n in (2, 3, 5, 7, 11, 13)]),
        ("kl", [f"sqrt({n})" for n in (2, 3, 5, 7)]),
        ("svm", ["pi", "ln(2)"]),
    ],
)
def test_too_many_roots_are_refused_only_where_the_method_divides(method, entries):
    with pytest.raises(patrec_tutor.Refusal, match="independent square roots"):
        patrec_tutor.pose(classes(*entries), method)
    assert patrec_tutor.solve(classes(*entries), "kmeans", k=2).run.finished
